import { type Round, settleRound } from '../round';
import type { Seat } from '../seats';
import { type Weapon, WEAPONS } from '../weapons';
import type { GameState } from './state';

/** A move is stored as its weapon's first letter, or as this for a player who was too slow. */
export const MISSED = '-';

const WEAPON_BY_LETTER = new Map(WEAPONS.map((weapon) => [letterOf(weapon), weapon]));

export function letterOf(weapon: Weapon): string {
  return weapon.charAt(0);
}

export function weaponIn(game: GameState, seat: Seat, round: number): Weapon | null {
  return WEAPON_BY_LETTER.get(game.moves[seat].charAt(round - 1)) ?? null;
}

export function revealedCount({ format, status, moves }: GameState): number {
  return format === 'LIVE' || status === 'FINISHED' ? Math.min(moves[0].length, moves[1].length) : 0;
}

/** Each number has only 16 possible rounds. Sharing them spares every view of every move a heap of garbage. */
const sharedRounds = new Map<number, Round>();

function roundIn(game: GameState, number: number): Round {
  const { moves } = game;
  const key = (number << 16) | (moves[0].charCodeAt(number - 1) << 8) | moves[1].charCodeAt(number - 1);
  let round = sharedRounds.get(key);
  if (!round) {
    round = settleRound(number, [weaponIn(game, 0, number), weaponIn(game, 1, number)]);
    sharedRounds.set(key, round);
  }
  return round;
}

export function revealedRounds(game: GameState): Round[] {
  const rounds = new Array<Round>(revealedCount(game));
  for (let index = 0; index < rounds.length; index += 1) rounds[index] = roundIn(game, index + 1);
  return rounds;
}

export function hiddenWeapons(game: GameState, seat: Seat): Weapon[] {
  return [...game.moves[seat].slice(revealedCount(game))].flatMap(
    (letter) => WEAPON_BY_LETTER.get(letter) ?? [],
  );
}

/** The round for which a seat owes a weapon, if any. */
export function owedRound(game: GameState, seat: Seat): number | null {
  if (game.status !== 'ACTIVE') return null;
  const next = game.moves[seat].length + 1;
  return next <= (game.totalRounds ?? revealedCount(game) + 1) ? next : null;
}
