'use client';

import { type ReactNode } from 'react';
import { type Translate, useT } from '#words';
import { hasEnded } from '@/lib/game/state';
import { housePlayerCalled } from '@/lib/house/roster';
import { Page } from '@/ui/shared/kit/page';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { useShown } from '../id-set';
import { isPaired } from '../outline';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import { type Game, titleOf } from './game';
import { HouseHabits } from './house-habits';
import { Invitation } from './invitation';
import { KeepName } from './keep-name';
import { Result } from './result';
import { Scorecard } from './scorecard';
import { Table } from './table';
import { type OnlinePlay, useOnlinePlay } from './use-online-play';
import { WaitingRoom } from './waiting-room';
import { Watching } from './watching';

/** One address for a game's whole life. Key it by the game and the viewer. */
export function GamePage({ initial }: { initial: Game }): ReactNode {
  const t = useT();
  const play = useOnlinePlay(initial);
  const { game, seat, playback } = play;
  const seatIsFree = game.status === 'WAITING' && !isPaired(game);
  const call = callOf(t, play);
  useTabTitle(call ? `${call} ${titleOf(t, game)}` : titleOf(t, game));
  useShown(game.rematchId);
  const readMind = seat === 0 && housePlayerCalled(game.players[1]?.user.name ?? '')?.key === 'mindReader';

  return (
    <Page title={titleOf(t, game)} hideTitle>
      <ConnectionBanner />
      <Table play={play} beside={seatIsFree && <FreeSeat play={play} />} />
      <div className="grid auto-cols-fr items-start gap-6 empty:hidden lg:grid-flow-col">
        {playback.resultKnown && <Result play={play} />}
        <Scorecard play={play} />
      </div>
      {seat === null && isPaired(game) && !hasEnded(game) && <Watching game={game} />}
      {readMind && playback.resultKnown && <HouseHabits gameId={game.id} />}
      {seat !== null && game.status === 'FINISHED' && playback.resultKnown && <KeepName />}
    </Page>
  );
}

function FreeSeat({ play }: { play: OnlinePlay }): ReactNode {
  const { game, seat, mayJoin } = play;
  if (mayJoin) return <Invitation play={play} />;
  return seat === null ? <Watching game={game} /> : <WaitingRoom game={game} />;
}

/** Why the player is needed, if they are. */
function callOf(t: Translate, { game, seat, ready, moves }: OnlinePlay): string | null {
  if (game.myNextRound !== null && (game.format !== 'LIVE' || moves.chosen.length === 0))
    return t('Your move!');
  if (seat === null || game.status !== 'WAITING' || !isPaired(game)) return null;
  // A hidden page is not ready, whatever its player said before.
  return ready && game.players[seat]?.ready ? null : t('Ready?');
}
