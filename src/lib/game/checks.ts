import { Refusal } from '../refusal';
import type { Seat } from '../seats';
import { type GameState, hasEnded, seatOf } from './state';

export function requireSeat(game: GameState, userId: number): Seat {
  const seat = seatOf(game, userId);
  if (seat === null)
    throw new Refusal('FORBIDDEN', 'Only the players of this game can do that. You can watch it.');
  return seat;
}

export function requireUnfinished(game: GameState): void {
  if (!hasEnded(game)) return;
  const ending = game.status === 'FINISHED' ? 'is over' : 'was cancelled';
  throw new Refusal('BAD_REQUEST', `This game ${ending}. Start a new one.`);
}
