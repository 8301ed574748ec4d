'use client';

import { useQuery } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { hasEnded } from '@/lib/game/state';
import { housePlayerCalled } from '@/lib/house/roster';
import type { Translate } from '@/lib/words/catalogue';
import type { Game } from '@/ui/features/game/game';
import { useOnlinePlay } from '@/ui/features/game/use-play';
import { roundsBefore } from '@/ui/shared/api/cache';
import { explain } from '@/ui/shared/api/explain';
import { GameToShowDocument, ShortGameDocument } from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { readyGames, useShown } from '@/ui/shared/games/attention';
import type { EmbeddedGameProps } from '@/ui/shared/games/embedded-game';
import { isPaired } from '@/ui/shared/games/outline';
import { Loading } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import { playSound } from '@/ui/shared/ring/sounds';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { titleOf } from './game';
import { GameBoard } from './game-board';
import { OnlineRing } from './online-ring';
import { HouseHabits, KeepName, Result } from './result';
import { Scorecard } from './scorecard';
import type { OnlinePlay } from './use-play';
import { Invitation, WaitingRoom, Watching } from './waiting';

/** The page of a game, from its invitation to its replay. Key it by the game and the viewer. */
export function GamePage({ initial, code }: { initial: Game; code?: string }): ReactNode {
  const t = useTranslations();
  const play = useOnlinePlay(initial, code);
  const { game, seat, playback } = play;
  const seatIsFree = game.status === 'WAITING' && !isPaired(game);
  const prompt = tabPromptOf(t, play);
  useTabTitle(prompt ? `${prompt} ${titleOf(t, game)}` : titleOf(t, game));
  useShown(game.rematchId);
  // The timer and the weapons must be in view, however far the page before, or the invitation, was scrolled.
  const toBePlayed = seat !== null && !hasEnded(game);
  useEffect(() => {
    if (toBePlayed) scrollTo(0, 0);
  }, [toBePlayed, seatIsFree]);
  const againstMindReader =
    seat === 0 && housePlayerCalled(game.players[1]?.user.name ?? '')?.key === 'mindReader';

  return (
    <Page title={<span translate="no">{titleOf(t, game)}</span>} hideTitle>
      <ConnectionBanner />
      <GameBoard play={play} beside={seatIsFree && <FreeSeat play={play} />} />
      <div className="grid auto-cols-fr items-start gap-6 empty:hidden lg:grid-flow-col">
        {playback.resultKnown && <Result play={play} />}
        <Scorecard play={play} />
      </div>
      {seat === null && isPaired(game) && !hasEnded(game) && <Watching game={game} />}
      {againstMindReader && playback.resultKnown && <HouseHabits gameId={game.id} />}
      {seat !== null && game.status === 'FINISHED' && playback.resultKnown && <KeepName />}
    </Page>
  );
}

function FreeSeat({ play }: { play: OnlinePlay }): ReactNode {
  const { game, seat, mayJoin } = play;
  if (mayJoin) return <Invitation game={game} />;
  return seat === null ? <Watching game={game} /> : <WaitingRoom game={game} />;
}

/** What the tab's title says while the game waits for this player. */
function tabPromptOf(t: Translate, { game, seat, ready, moves }: OnlinePlay): string | null {
  if (game.myNextRound !== null && (game.format !== 'LIVE' || moves.chosen.length === 0))
    return t('game.yourMove');
  if (seat === null || game.status !== 'WAITING' || !isPaired(game)) return null;
  // A hidden page is not ready, whatever its player said before.
  return ready && game.players[seat]?.ready ? null : t('ring.readyQuestion');
}

/** A tournament's match, which needs no "I'm ready": to have the page open is to show up. Key it by the game. */
export function MatchGame({ id, ...props }: EmbeddedGameProps): ReactNode {
  const t = useTranslations();
  // The answer is only the starting point: `useGame` puts it in the cache, and follows the game from there.
  const options = {
    variables: { id, code: props.code },
    fetchPolicy: 'no-cache',
    context: UNTIL_ANSWERED,
    ssr: false,
  } as const;
  const short = useQuery(ShortGameDocument, options);
  const isLong = roundsBefore(short.data?.game?.rounds) > 0;
  const whole = useQuery(GameToShowDocument, { ...options, skip: !isLong });
  const { data, error } = isLong ? whole : short;
  if (error) return <Notice kind="error">{explain(t, error).message}</Notice>;
  return data?.game ? <LoadedMatch initial={data.game} {...props} /> : <Loading />;
}

function LoadedMatch({
  initial,
  code,
  watching,
  onShown,
}: Omit<EmbeddedGameProps, 'id'> & { initial: Game }): ReactNode {
  const t = useTranslations();
  const play = useOnlinePlay(initial, code);
  const { id } = initial;
  const called = !watching && play.seat !== null && play.game.status === 'WAITING';
  useEffect(() => {
    if (!called) return;
    readyGames.add(id);
    playSound('lock');
  }, [called, id]);
  useTabTitle(called ? t('game.matchStarting') : null);

  const { resultKnown } = play.playback;
  useEffect(() => {
    if (resultKnown) onShown(id);
  }, [resultKnown, onShown, id]);

  return watching ? <OnlineRing play={{ ...play, seat: null }} /> : <GameBoard play={play} />;
}
