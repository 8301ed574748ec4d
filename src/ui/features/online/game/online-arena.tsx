import type { ReactNode } from 'react';
import { type Translate, useT } from '#words';
import { hasEnded } from '@/lib/game/state';
import { scoresOf } from '@/lib/round';
import { perSeat, type Seat } from '@/lib/seats';
import { Arena } from '@/ui/shared/arena/arena';
import type { ArenaPhase, ArenaSide } from '@/ui/shared/arena/types';
import { commentaryOn } from './commentary';
import { winnerSeatOf } from './game';
import { SideStatus } from './side-status';
import type { OnlinePlay } from './use-online-play';

export function OnlineArena({ play }: { play: OnlinePlay }): ReactNode {
  const t = useT();
  const { game, moves } = play;
  const phase = phaseOf(play);
  const sides = perSeat((seat) => sideOf(t, play, seat));
  const [headline, detail] = commentaryOn(t, play, phase, sides);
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

function phaseOf({ game, playback, deadline, counting }: OnlinePlay): ArenaPhase {
  if (playback.round) return { kind: 'reveal', round: playback.round };
  if (game.status === 'CANCELLED') return { kind: 'over', winnerSeat: null };
  if (game.status === 'FINISHED') {
    const round = game.endReason === 'RESIGNED' ? undefined : playback.told.at(-1);
    return { kind: 'over', winnerSeat: winnerSeatOf(game), round };
  }
  if (game.currentRound === null) return { kind: 'idle' };
  return deadline !== null && counting ? { kind: 'countdown', deadline } : { kind: 'lead-in' };
}

function sideOf(t: Translate, play: OnlinePlay, seat: Seat): ArenaSide {
  const { game, moves, playback } = play;
  const player = game.players[seat];
  const mine = seat === play.seat;
  const secret = game.format === 'CORRESPONDENCE' && game.status !== 'FINISHED';
  const side = {
    name: (player?.user ?? game.invited)?.name ?? (play.mayJoin ? t('You?') : '…'),
    score: secret ? null : scoresOf(playback.told)[seat],
    setsWon: setsWonBy(play, seat),
    status: <SideStatus play={play} seat={seat} />,
  };
  if (!player || hasEnded(game) || playback.round) return side;
  if (secret) return { ...side, lockedIn: player.hiddenMoves === game.totalRounds };
  if (mine) return { ...side, ownChoice: moves.chosen[0], sending: moves.sending > 0 };
  return { ...side, lockedIn: player.hiddenMoves > 0 || moves.opponentRound === game.currentRound };
}

/** Shown from the first rematch on, and counting this game only once its end is on screen. */
function setsWonBy({ game, playback }: OnlinePlay, seat: Seat): number | undefined {
  const winnerSeat = winnerSeatOf(game);
  const before = perSeat((each) => (game.players[each]?.setsWon ?? 0) - Number(each === winnerSeat));
  if (before[0] + before[1] === 0 || !game.players[seat]) return undefined;
  return before[seat] + Number(seat === winnerSeat && !playback.round);
}
