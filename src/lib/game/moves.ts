import { range } from 'es-toolkit';
import { type Round, settleRound, winnerOf } from '../round';
import { type Pair, type Seat, SEATS } from '../seats';
import type { Weapon } from '../weapons';
import type { GameState } from './state';

/** A move is stored as its weapon's first letter, or as this for a player who was too slow. */
export const MISSED = '-';

export function letterOf(weapon: Weapon): string {
  return weapon.charAt(0);
}

export function weaponAt(letters: string, index: number): Weapon | null {
  const letter = letters[index];
  return letter === 'R' ? 'ROCK' : letter === 'P' ? 'PAPER' : letter === 'S' ? 'SCISSORS' : null;
}

export function weaponIn(game: GameState, seat: Seat, round: number): Weapon | null {
  return weaponAt(game.moves[seat], round - 1);
}

export function revealedCount({ format, status, moves }: GameState): number {
  return format === 'LIVE' || status === 'FINISHED' ? Math.min(moves[0].length, moves[1].length) : 0;
}

export function revealedRounds(game: GameState, last = Infinity): Round[] {
  const count = revealedCount(game);
  return range(Math.max(0, count - last) + 1, count + 1).map((number) =>
    settleRound(number, [weaponIn(game, 0, number), weaponIn(game, 1, number)]),
  );
}

/** Reads the letters without building rounds, for speed: every view of a game needs the scores. */
export function scoresIn([first, second]: Pair<string>, rounds: number): Pair<number> {
  const scores: [number, number] = [0, 0];
  for (let index = 0; index < rounds; index += 1) {
    const winner = winnerOf(weaponAt(first, index), weaponAt(second, index));
    if (winner !== null) scores[winner] += 1;
  }
  return scores;
}

export function hiddenWeapons(game: GameState, seat: Seat): Weapon[] {
  const letters = game.moves[seat];
  return range(revealedCount(game), letters.length).flatMap((index) => weaponAt(letters, index) ?? []);
}

/** The round for which a seat owes a weapon, if any. */
export function owedRound(game: GameState, seat: Seat): number | null {
  if (game.status !== 'ACTIVE') return null;
  const next = game.moves[seat].length + 1;
  return next <= (game.format === 'LIVE' ? revealedCount(game) + 1 : game.totalRounds) ? next : null;
}

/** A seat for which the server has yet to throw. Until it has, the other seat's move waits. */
export function seatOwedByServer(game: GameState): Seat | undefined {
  return SEATS.find((seat) => game.serverSeats[seat] && owedRound(game, seat) !== null);
}
