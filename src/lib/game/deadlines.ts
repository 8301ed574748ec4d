import { perSeat } from '../seats';
import { after, before, msBetween } from '../time';
import { callAgain, calledAt, closeCall } from './fixture';
import { MISSED, revealedCount, seatOwedByServer } from './moves';
import { afterLiveRound } from './progress';
import { isReady } from './seating';
import { type GameState, hasEnded, isInRound, type LiveGame } from './state';
import { GRACE_MS, OUTAGE_LATENESS_MS } from './timing';
import { callOff, changed, openRound, roundLengthMs } from './transitions';

/** When time alone will next change the game. */
export function dueAt(game: GameState): Date | null {
  if (hasEnded(game)) return null;
  if (isInRound(game)) return after(game.roundEndsAt, GRACE_MS);
  if (game.status === 'ACTIVE') return game.expiresAt;
  const moments = [game.expiresAt, ...game.readyUntil].filter((moment) => moment !== null);
  return new Date(Math.min(...moments.map(Number)));
}

export function isDue(game: GameState, now: Date): boolean {
  const due = dueAt(game);
  return due !== null && due <= now;
}

/** Applies whatever is due. `servingSince` is when this node started or last regained the database. */
export function expire(game: GameState, now: Date, servingSince: Date): GameState {
  if (hasEnded(game) || !isDue(game, now)) return game;
  const foundLate = (deadline: Date): boolean => msBetween(deadline, now) > GRACE_MS + OUTAGE_LATENESS_MS;
  if (isInRound(game)) {
    const interrupted =
      foundLate(game.roundEndsAt) || openedBefore(game, servingSince) || seatOwedByServer(game) !== undefined;
    return interrupted ? openRound(game, now) : closeRound(game, now);
  }
  const { fixture } = game;
  if (fixture && game.status === 'WAITING' && game.expiresAt <= now) {
    const interrupted = foundLate(game.expiresAt) || calledAt(game, fixture) < servingSince;
    return interrupted ? callAgain(game, fixture, now) : closeCall(game, fixture, now);
  }
  if (game.status === 'ACTIVE' || game.expiresAt <= now) return callOff(game, null, now);
  return changed(game, {
    readyUntil: perSeat((seat) => (isReady(game, seat, now) ? game.readyUntil[seat] : null)),
  });
}

/** Starts a round afresh, with the choices made, if the server was away for some of it. */
export function resume(game: GameState, now: Date, servingSince: Date): GameState {
  return isInRound(game) && openedBefore(game, servingSince) ? openRound(game, now) : game;
}

function openedBefore(game: LiveGame, moment: Date): boolean {
  return before(game.roundEndsAt, roundLengthMs(game)) < moment;
}

function closeRound(game: LiveGame, now: Date): GameState {
  const moves = perSeat((seat) => game.moves[seat].padEnd(revealedCount(game) + 1, MISSED));
  return afterLiveRound({ ...game, moves }, now);
}
