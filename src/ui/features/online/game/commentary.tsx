import type { ReactNode } from 'react';
import { otherSeat, type Pair } from '@/lib/seats';
import type { ArenaPhase, ArenaSide } from '@/ui/shared/arena/types';
import { Name } from '@/ui/shared/players/name';
import { outcomeOf } from '../ending';
import { isPaired, termsOf } from '../outline';
import type { Game } from './game';
import type { OnlinePlay } from './use-online-play';

/** A line left undefined is the arena's usual one. */
type Lines = [headline?: ReactNode, detail?: ReactNode];

export function commentaryOn(play: OnlinePlay, phase: ArenaPhase, sides: Pair<ArenaSide>): Lines {
  if (phase.kind === 'over') return onEnding(play);
  if (phase.kind === 'countdown') return onCountdown(play, sides);
  if (phase.kind === 'lead-in' && play.deadline === null) return ['Connecting…'];
  if (phase.kind !== 'idle') return [];
  return play.game.format === 'LIVE' ? onWaiting(play, sides) : onCorrespondence(play, sides);
}

function named({ name }: { name: ReactNode }): ReactNode {
  return <Name className="font-sans font-extrabold">{name}</Name>;
}

function onWaiting({ game, seat, mayJoin, ready }: OnlinePlay, sides: Pair<ArenaSide>): Lines {
  const terms = termsOf(game);
  if (mayJoin) return [<>{named(sides[0])} challenges you!</>, terms];
  if (seat === null) return ['About to start', game.message];
  const opponent = named(sides[otherSeat(seat)]);
  if (isPaired(game) && !ready)
    return [
      'Ready?',
      <>
        Against {opponent}. {terms}
      </>,
    ];
  if (isPaired(game) || game.invited) return [<>Waiting for {opponent}…</>, terms];
  return [game.listed ? 'Looking for an opponent…' : 'Waiting for your friend…', terms];
}

function onCountdown({ game, seat, moves }: OnlinePlay, sides: Pair<ArenaSide>): Lines {
  if (seat === null) return [`Round ${game.currentRound}`, 'Weapons stay secret until the reveal'];
  const opponent = sides[otherSeat(seat)];
  if (moves.sending > 0) return ['Sending…', 'Your choice counts once it arrives'];
  if (moves.chosen.length > 0) return ['Locked in', <>Waiting for {named(opponent)}</>];
  return [undefined, opponent.lockedIn ? <>{named(opponent)} has chosen</> : undefined];
}

function onCorrespondence({ game, seat, moves }: OnlinePlay, sides: Pair<ArenaSide>): Lines {
  const secrecy = 'All is revealed when both have finished';
  if (seat === null) return ['In play', secrecy];
  if (moves.openRound !== null)
    return [`Choose for round ${moves.openRound}`, moves.sending > 0 ? 'Sending…' : secrecy];
  if (game.myNextRound !== null) return ['Sending your rounds…', 'Keep this page open'];
  return [
    <>Waiting for {named(sides[otherSeat(seat)])}…</>,
    'Your rounds are in. You can leave and come back',
  ];
}

function onEnding({ game }: OnlinePlay): Lines {
  if (game.status === 'CANCELLED') return onCancellation(game);
  if (!game.winner) return ['It’s a draw!', game.message];
  return game.endReason === 'RESIGNED' ? [undefined, game.message] : [];
}

function onCancellation(game: Game): Lines {
  const outcome = outcomeOf(game);
  if (outcome === 'expired') return ['Game expired', 'Nobody played on'];
  if (!game.endedBy) return ['Game cancelled', 'It counts for neither side'];
  const name = named(game.endedBy);
  if (outcome === 'declined') return ['Challenge declined', <>{name} declined the challenge</>];
  return ['Game cancelled', <>{name} cancelled it, and it counts for neither side</>];
}
