import type { ReactNode } from 'react';
import { hasEnded } from '@/lib/game/state';
import { scoresOf } from '@/lib/round';
import { perSeat, type Seat } from '@/lib/seats';
import { Arena } from '../../arena/arena';
import type { ArenaPhase, ArenaSide } from '../../arena/types';
import { commentaryOn } from './commentary';
import { winnerSeatOf } from './game';
import { SideStatus } from './side-status';
import type { Table } from './use-table';

export function OnlineArena({ table }: { table: Table }): ReactNode {
  const { game, moves } = table;
  const phase = phaseOf(table);
  const sides = perSeat((seat) => sideOf(table, seat));
  const [headline, detail] = commentaryOn(table, phase, sides);
  return (
    <Arena
      phase={phase}
      sides={sides}
      goal={game.totalRounds ? { totalRounds: game.totalRounds } : { scoreLimit: game.scoreLimit ?? 0 }}
      roundNumber={moves.openRound ?? undefined}
      headline={headline}
      detail={detail}
    />
  );
}

function phaseOf({ game, playback, deadline, counting }: Table): ArenaPhase {
  if (playback.round) return { kind: 'reveal', round: playback.round };
  if (game.status === 'CANCELLED') return { kind: 'over', winnerSeat: null };
  if (game.status === 'FINISHED') {
    const round = game.endReason === 'RESIGNED' ? undefined : playback.told.at(-1);
    return { kind: 'over', winnerSeat: winnerSeatOf(game), round };
  }
  if (game.currentRound === null) return { kind: 'idle' };
  return deadline !== null && counting ? { kind: 'countdown', deadline } : { kind: 'lead-in' };
}

function sideOf(table: Table, seat: Seat): ArenaSide {
  const { game, moves, playback } = table;
  const player = game.players[seat];
  const mine = seat === table.seat;
  const secret = game.format === 'CORRESPONDENCE' && game.status !== 'FINISHED';
  const side = {
    name: (player?.user ?? game.invited)?.name ?? (table.mayJoin ? 'You?' : '…'),
    score: secret ? null : scoresOf(playback.told)[seat],
    setsWon: setsWonBy(table, seat),
    status: <SideStatus table={table} seat={seat} />,
  };
  if (!player || hasEnded(game) || playback.round) return side;
  if (secret) return { ...side, lockedIn: player.hiddenMoves === game.totalRounds };
  if (mine) return { ...side, ownChoice: moves.chosen[0] };
  return { ...side, lockedIn: player.hiddenMoves > 0 || moves.opponentRound === game.currentRound };
}

/** Shown from the first rematch on, and counting this game only once its end is on screen. */
function setsWonBy({ game, playback }: Table, seat: Seat): number | undefined {
  const winnerSeat = winnerSeatOf(game);
  const before = perSeat((each) => (game.players[each]?.setsWon ?? 0) - Number(each === winnerSeat));
  if (before[0] + before[1] === 0 || !game.players[seat]) return undefined;
  return before[seat] + Number(seat === winnerSeat && !playback.round);
}
