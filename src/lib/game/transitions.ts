import type { Seat } from '../seats';
import { after, SECOND } from '../time';
import {
  type ActiveGame,
  type Basics,
  basicsOf,
  type CancelledGame,
  type FinishedGame,
  type GameState,
  type Length,
  type LiveGame,
  type LiveTerms,
  type Paired,
  type Seating,
  type Terms,
  type UnfinishedGame,
  type WaitingGame,
} from './state';
import { LEAD_IN_MS } from './timing';

// Every change goes through this file, so the version always grows.

/** A change that leaves the status as it is. */
export function changed<Game extends GameState>(game: Game, changes: Partial<Game>): Game {
  return { ...game, ...changes, version: game.version + 1 };
}

export function roundLengthMs({ roundSeconds }: LiveTerms): number {
  return LEAD_IN_MS + roundSeconds * SECOND;
}

export function openRound(game: LiveGame, now: Date): LiveGame {
  return changed(game, { roundEndsAt: after(now, roundLengthMs(game)) });
}

export function start(game: WaitingGame & Paired, now: Date): LiveGame {
  return {
    ...nextBasics(game),
    ...liveTermsOf(game),
    ...pairIn(game),
    status: 'ACTIVE',
    roundEndsAt: after(now, roundLengthMs(game)),
  };
}

export function finish(
  game: ActiveGame,
  endReason: FinishedGame['endReason'],
  winnerSeat: Seat | null,
  now: Date,
): FinishedGame {
  return {
    ...nextBasics(game),
    ...termsOf(game),
    ...pairIn(game),
    status: 'FINISHED',
    endReason,
    winnerSeat,
    ratingChanges: null,
    voided: false,
    endedAt: now,
    rematchId: null,
  };
}

/** Cancels a game. If no player did it, it counts as abandoned. */
export function callOff(game: UnfinishedGame, cancelledBy: Seat | null, now: Date): CancelledGame {
  const seating: Seating = game.guestSeated ? pairIn(game) : { guestSeated: false, guestId: game.guestId };
  return {
    ...nextBasics(game),
    ...termsOf(game),
    ...seating,
    status: 'CANCELLED',
    endReason: cancelledBy === null ? 'ABANDONED' : 'CANCELLED',
    cancelledBy,
    accepted: 'accepted' in game && game.accepted,
    endedAt: now,
    rematchId: null,
  };
}

function nextBasics(game: Basics): Basics {
  return { ...basicsOf(game), version: game.version + 1 };
}

function liveTermsOf({ format, listed, scoreLimit, totalRounds, roundSeconds }: LiveTerms): LiveTerms {
  const length: Length = scoreLimit === null ? { scoreLimit, totalRounds } : { scoreLimit, totalRounds };
  return { format, listed, roundSeconds, ...length };
}

function termsOf(terms: Terms): Terms {
  return terms.format === 'LIVE'
    ? liveTermsOf(terms)
    : { format: terms.format, totalRounds: terms.totalRounds };
}

function pairIn({ guestSeated, guestId }: Paired): Paired {
  return { guestSeated, guestId };
}
