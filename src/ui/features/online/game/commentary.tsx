import type { ReactNode } from 'react';
import { otherSeat, type Pair } from '@/lib/seats';
import type { ArenaPhase, ArenaSide } from '@/ui/shared/arena/types';
import { isPaired, termsOf } from '../outline';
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

function named({ name }: ArenaSide): ReactNode {
  return <bdi className="font-sans font-extrabold">{name}</bdi>;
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
  if (moves.chosen.length > 0) return ['Locked in', <>Waiting for {named(opponent)}</>];
  return [undefined, opponent.lockedIn ? <>{named(opponent)} has chosen</> : undefined];
}

function onCorrespondence({ game, seat, moves }: OnlinePlay, sides: Pair<ArenaSide>): Lines {
  const secrecy = 'All is revealed when both have finished';
  if (seat === null) return ['In play', secrecy];
  if (moves.openRound !== null) return [`Choose for round ${moves.openRound}`, secrecy];
  if (game.myNextRound !== null) return ['Sending your rounds…', 'Keep this page open'];
  return [
    <>Waiting for {named(sides[otherSeat(seat)])}…</>,
    'Your rounds are in. You can leave and come back',
  ];
}

function onEnding({ game }: OnlinePlay): Lines {
  if (game.status === 'CANCELLED')
    return [
      'Game cancelled',
      game.endReason === 'ABANDONED' ? 'Nobody played on' : 'It counts for neither side',
    ];
  if (!game.winner) return ['It’s a draw!', game.message];
  return game.endReason === 'RESIGNED' ? [undefined, game.message] : [];
}
