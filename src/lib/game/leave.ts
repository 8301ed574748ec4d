import { Refusal } from '../refusal';
import { otherSeat, type Seat } from '../seats';
import { forfeit } from './fixture';
import {
  type FinishedGame,
  type GameState,
  hasEnded,
  isInRound,
  requireSeat,
  requireUnfinished,
  seatOf,
} from './state';
import { callOff, changed, finish } from './transitions';

/** Once the opponent has a move in a live game, cancelling could dodge a loss. */
export function mayCancel(game: GameState, seat: Seat): boolean {
  if (hasEnded(game) || game.fixture) return false;
  return game.format === 'CORRESPONDENCE' || game.moves[otherSeat(seat)] === '';
}

export function cancel(game: GameState, userId: number, now: Date): GameState {
  // The invited user has no seat yet, but may decline.
  const seat = userId === game.guestId ? 1 : requireSeat(game, userId);
  requireUnfinished(game);
  if (!mayCancel(game, seat))
    throw new Refusal(game.fixture ? 'MATCH_CANNOT_BE_CANCELLED' : 'TOO_LATE_TO_CANCEL');
  return callOff(game, seat, now);
}

export function resign(game: GameState, userId: number, now: Date): GameState {
  const seat = requireSeat(game, userId);
  requireUnfinished(game);
  if (!isInRound(game)) {
    throw new Refusal('CANNOT_RESIGN');
  }
  return finish(game, 'RESIGNED', otherSeat(seat), now);
}

/** Takes a departing user out of a game: by cancelling where the rules allow, or else by resigning. */
export function withdraw(game: GameState, userId: number, now: Date): GameState {
  if (hasEnded(game)) return game;
  const seat = seatOf(game, userId) ?? 1;
  if (game.fixture && game.status === 'WAITING') return forfeit(game, game.fixture, seat, now);
  return mayCancel(game, seat) ? cancel(game, userId, now) : resign(game, userId, now);
}

/** The seat of whoever cancelled, declined or resigned. */
export function leaverOf(game: GameState): Seat | null {
  if (game.status === 'CANCELLED') return game.cancelledBy;
  const resigned = game.status === 'FINISHED' && game.endReason === 'RESIGNED';
  return resigned && game.winnerSeat !== null ? otherSeat(game.winnerSeat) : null;
}

/** Takes a finished game out of the records. */
export function voidResult(game: FinishedGame): FinishedGame {
  return changed(game, { voided: true });
}
