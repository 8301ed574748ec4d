import type { ReactNode } from 'react';
import type { Translate } from '#words';
import { otherSeat, type Pair } from '@/lib/seats';
import type { ArenaPhase, ArenaSide } from '@/ui/shared/arena/types';
import { describeSituation } from '@/ui/shared/games/situation';
import { Name } from '@/ui/shared/players/name';
import { outcomeOf } from '../ending';
import { isPaired, termsOf } from '../outline';
import type { Game } from './game';
import type { OnlinePlay } from './use-online-play';

/** A line left undefined is the arena's usual one. */
type Lines = [headline?: ReactNode, detail?: ReactNode];

export function commentaryOn(
  t: Translate,
  play: OnlinePlay,
  phase: ArenaPhase,
  sides: Pair<ArenaSide>,
): Lines {
  if (phase.kind === 'over') return onEnding(t, play);
  if (phase.kind === 'countdown') return onCountdown(t, play, sides);
  if (phase.kind === 'lead-in' && play.deadline === null) return [t('Connecting…')];
  if (phase.kind !== 'idle') return [];
  return play.game.format === 'LIVE' ? onWaiting(t, play, sides) : onCorrespondence(t, play, sides);
}

function named({ name }: { name: ReactNode }): ReactNode {
  return <Name className="font-sans font-extrabold">{name}</Name>;
}

function onWaiting(t: Translate, { game, seat, mayJoin, ready }: OnlinePlay, sides: Pair<ArenaSide>): Lines {
  const terms = termsOf(t, game);
  if (mayJoin) return [t.rich('{name} challenges you!', { name: named(sides[0]) }), terms];
  if (seat === null) return [t('About to start'), describeSituation(t, game.situation)];
  const opponent = named(sides[otherSeat(seat)]);
  if (isPaired(game) && !ready)
    return [t('Ready?'), t.rich('Against {opponent}. {terms}', { opponent, terms })];
  if (game.tournamentCode)
    return [
      t.rich('Waiting for {opponent}…', { opponent }),
      t('If they do not come in time, the match is yours'),
    ];
  if (isPaired(game) || game.invited) return [t.rich('Waiting for {opponent}…', { opponent }), terms];
  return [game.listed ? t('Looking for an opponent…') : t('Waiting for your friend…'), terms];
}

function onCountdown(t: Translate, { game, seat, moves }: OnlinePlay, sides: Pair<ArenaSide>): Lines {
  if (seat === null)
    return [t('Round {round}', { round: game.currentRound }), t('Weapons stay secret until the reveal')];
  const opponent = sides[otherSeat(seat)];
  if (moves.sending > 0) return [t('Sending…'), t('Your choice counts once it arrives')];
  if (moves.chosen.length > 0)
    return [t('Locked in'), t.rich('Waiting for {opponent}', { opponent: named(opponent) })];
  return [
    undefined,
    opponent.lockedIn ? t.rich('{opponent} has chosen', { opponent: named(opponent) }) : undefined,
  ];
}

function onCorrespondence(t: Translate, { game, seat, moves }: OnlinePlay, sides: Pair<ArenaSide>): Lines {
  const secrecy = t('All is revealed when both have finished');
  if (seat === null) return [t('In play'), secrecy];
  if (moves.openRound !== null)
    return [
      t('Choose for round {round}', { round: moves.openRound }),
      moves.sending > 0 ? t('Sending…') : secrecy,
    ];
  if (game.myNextRound !== null) return [t('Sending your rounds…'), t('Keep this page open')];
  return [
    t.rich('Waiting for {opponent}…', { opponent: named(sides[otherSeat(seat)]) }),
    t('Your rounds are in. You can leave and come back'),
  ];
}

function onEnding(t: Translate, { game }: OnlinePlay): Lines {
  if (game.status === 'CANCELLED') return onCancellation(t, game);
  if (!game.winner) return [t('It’s a draw!'), describeSituation(t, game.situation)];
  return game.endReason === 'RESIGNED' ? [undefined, describeSituation(t, game.situation)] : [];
}

function onCancellation(t: Translate, game: Game): Lines {
  const outcome = outcomeOf(game);
  if (game.tournamentCode) return [t('Not played out'), t('It counts in no record')];
  if (outcome === 'expired') return [t('Game expired'), t('Nobody played on')];
  if (!game.endedBy) return [t('Game cancelled'), t('It counts for neither side')];
  const name = named(game.endedBy);
  if (outcome === 'declined')
    return [t('Challenge declined'), t.rich('{name} declined the challenge', { name })];
  return [t('Game cancelled'), t.rich('{name} cancelled it, and it counts for neither side', { name })];
}
