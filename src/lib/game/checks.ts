import { Refusal } from '../refusal';
import type { Seat } from '../seats';
import { type GameState, hasEnded, seatOf, type UnfinishedGame } from './state';

export function requireSeat(game: GameState, userId: number): Seat {
  const seat = seatOf(game, userId);
  if (seat === null) throw new Refusal('NOT_A_PLAYER');
  return seat;
}

export function requireUnfinished(game: GameState): asserts game is UnfinishedGame {
  if (!hasEnded(game)) return;
  throw new Refusal(game.status === 'FINISHED' ? 'GAME_OVER' : 'GAME_CANCELLED');
}
