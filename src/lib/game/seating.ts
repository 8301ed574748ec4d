import { Refusal } from '../refusal';
import { otherSeat, type Seat, withSeat } from '../seats';
import { after } from '../time';
import { showUp } from './fixture';
import { type GameState, requireSeat, requireUnfinished, seatOf, userIn, type WaitingGame } from './state';
import { IDLE_MS, READY_MS } from './timing';
import { changed, start } from './transitions';

export function join(game: GameState, userId: number, now: Date): GameState {
  const seated = seatOf(game, userId) !== null;
  if (!seated && game.guestSeated) throw new Refusal('SEATS_TAKEN');
  if (!seated && game.guestId !== null && game.guestId !== userId) {
    throw new Refusal('SEAT_RESERVED');
  }
  requireUnfinished(game);
  if (
    game.status === 'ACTIVE' &&
    game.format === 'CORRESPONDENCE' &&
    userId === game.guestId &&
    !game.accepted
  )
    return changed(game, { accepted: true });
  if (seated || game.status === 'ACTIVE') return game;
  const expiresAt = game.listed ? after(now, IDLE_MS.listedAndPaired) : game.expiresAt;
  return changed<WaitingGame>(game, { guestId: userId, guestSeated: true, expiresAt });
}

export function isReady(game: GameState, seat: Seat, now: Date): boolean {
  if (game.status !== 'WAITING') return game.status === 'ACTIVE';
  if (game.serverSeats[seat]) return true;
  const until = game.readyUntil[seat];
  return until !== null && until > now;
}

export function ready(game: GameState, userId: number, now: Date): GameState {
  const seat = requireSeat(game, userId);
  requireUnfinished(game);
  if (game.status === 'ACTIVE') return game;
  const met = showUp(game, seat);
  if (met.guestSeated && isReady(met, otherSeat(seat), now)) return start(met, now);
  return changed(met, { readyUntil: withSeat(game.readyUntil, seat, after(now, READY_MS)) });
}

export function unready(game: GameState, userId: number): GameState {
  const seat = requireSeat(game, userId);
  if (game.status !== 'WAITING' || game.readyUntil[seat] === null) return game;
  return changed(game, { readyUntil: withSeat(game.readyUntil, seat, null) });
}

/** Changes what the game's group calls one of its players. */
export function nameInGroup(game: GameState, userId: number, name: string | null): GameState {
  const seat = userId === game.hostId ? 0 : 1;
  if (userIn(game, seat) !== userId || game.groupNames[seat] === name) return game;
  return changed(game, { groupNames: withSeat(game.groupNames, seat, name) });
}
