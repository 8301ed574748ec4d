import { perSeat } from '../seats';
import { after, before, msBetween } from '../time';
import { MISSED, revealedCount } from './moves';
import { afterLiveRound, changed, ending, roundLengthMs, roundOpening } from './progress';
import { isReady } from './seating';
import type { GameState } from './state';
import { GRACE_MS, OUTAGE_LATENESS_MS, RECONNECT_MS } from './timing';

/** When time alone will next change the game. */
export function dueAt(game: GameState): Date | null {
  if (game.roundEndsAt) return after(game.roundEndsAt, GRACE_MS);
  const moments = [game.expiresAt, ...game.readyUntil].filter((moment) => moment !== null);
  return moments.length > 0 ? new Date(Math.min(...moments.map(Number))) : null;
}

export function isDue(game: GameState, now: Date): boolean {
  const due = dueAt(game);
  return due !== null && due <= now;
}

/** Applies whatever is due. `servingSince` is when this node started or last regained the database. */
export function expire(game: GameState, now: Date, servingSince: Date): GameState {
  if (!isDue(game, now)) return game;
  if (game.roundEndsAt) {
    return changed(
      game,
      wasInterrupted(game, game.roundEndsAt, now, servingSince)
        ? roundOpening(game, now)
        : closeRound(game, now),
    );
  }
  if (game.expiresAt && game.expiresAt <= now) return changed(game, ending('ABANDONED', null, now));
  return changed(game, {
    readyUntil: perSeat((seat) => (isReady(game, seat, now) ? game.readyUntil[seat] : null)),
  });
}

function wasInterrupted(game: GameState, endsAt: Date, now: Date, servingSince: Date): boolean {
  if (msBetween(endsAt, now) > GRACE_MS + OUTAGE_LATENESS_MS) return true;
  const openedAt = before(endsAt, roundLengthMs(game));
  return openedAt < servingSince && msBetween(servingSince, endsAt) <= RECONNECT_MS;
}

function closeRound(game: GameState, now: Date): Partial<GameState> {
  const moves = perSeat((seat) => game.moves[seat].padEnd(revealedCount(game) + 1, MISSED));
  return { moves, ...afterLiveRound({ ...game, moves }, now) };
}
