'use client';

import clsx from 'clsx';
import { type ReactNode, useLayoutEffect } from 'react';
import { hasEnded } from '@/lib/game/state';
import { explain } from '@/ui/shared/api/explain';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { ConnectionBanner } from '../connection-banner';
import { shownGames } from '../id-set';
import { isPaired } from '../outline';
import { useTabTitle } from '../use-tab-title';
import { type Game, titleOf } from './game';
import { Invitation } from './invitation';
import { KeepName } from './keep-name';
import { OnlineArena } from './online-arena';
import { PlayControls } from './play-controls';
import { Result } from './result';
import { Scorecard } from './scorecard';
import { useMarkSeen } from './use-mark-seen';
import { type OnlinePlay, useOnlinePlay } from './use-online-play';
import { WaitingRoom } from './waiting-room';
import { Watching } from './watching';

/** One address for a game's whole life. Key it by the game and the viewer. */
export function GamePage({ initial }: { initial: Game }): ReactNode {
  const play = useOnlinePlay(initial);
  const { game, seat, moves, playback, error } = play;
  const playing = isPlaying(play);
  const seatIsFree = game.status === 'WAITING' && !isPaired(game);

  const call = callOf(play);
  useTabTitle(call ? `${call} ${titleOf(game)}` : titleOf(game));
  useMarkSeen(play);
  useShown(game.id);
  useShown(game.rematchId);

  return (
    <Page title={titleOf(game)} hideTitle>
      <ConnectionBanner />
      <div
        className={clsx(
          'grid items-start gap-4',
          playing && 'squat:grid-cols-[1fr_8rem]',
          seatIsFree && 'lg:grid-cols-[1fr_22rem] lg:gap-6 squat:grid-cols-2',
        )}
      >
        <OnlineArena play={play} />
        {playing && <PlayControls play={play} />}
        {seatIsFree && <FreeSeat play={play} />}
      </div>
      {moves.refusal && <Notice className="mx-auto">{moves.refusal}</Notice>}
      {error !== undefined && <Notice kind="error">{explain(error).message}</Notice>}
      <div className="grid auto-cols-fr items-start gap-6 empty:hidden lg:grid-flow-col">
        {playback.resultKnown && <Result play={play} />}
        <Scorecard play={play} />
      </div>
      {seat === null && isPaired(game) && !hasEnded(game) && <Watching game={game} />}
      {seat !== null && game.status === 'FINISHED' && playback.resultKnown && <KeepName />}
    </Page>
  );
}

/** A live game keeps its buttons through the last reveal, so that their going does not give the result away. */
function isPlaying({ game, seat, playback }: OnlinePlay): boolean {
  const over = game.format === 'LIVE' ? playback.resultKnown : hasEnded(game);
  return seat !== null && isPaired(game) && !over;
}

function FreeSeat({ play }: { play: OnlinePlay }): ReactNode {
  const { game, seat, mayJoin } = play;
  if (mayJoin) return <Invitation play={play} />;
  return seat === null ? <Watching game={game} /> : <WaitingRoom game={game} />;
}

/** Why the player is needed, if they are. */
function callOf({ game, seat, ready, moves }: OnlinePlay): string | null {
  if (game.myNextRound !== null && (game.format !== 'LIVE' || moves.chosen.length === 0)) return 'Your move!';
  if (seat === null || game.status !== 'WAITING' || !isPaired(game)) return null;
  // A hidden page is not ready, whatever its player said before.
  return ready && game.players[seat]?.ready ? null : 'Ready?';
}

function useShown(id: string | null): void {
  useLayoutEffect(() => {
    if (id === null) return;
    shownGames.add(id);
    return () => shownGames.remove(id);
  }, [id]);
}
