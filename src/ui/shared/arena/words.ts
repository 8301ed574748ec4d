import type { Round } from '@/lib/round';
import { otherSeat } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';

export const WEAPON_NAMES: Record<Weapon, string> = { ROCK: 'Rock', PAPER: 'Paper', SCISSORS: 'Scissors' };

const BLOWS: Record<Weapon, string> = {
  ROCK: 'Rock crushes scissors',
  PAPER: 'Paper covers rock',
  SCISSORS: 'Scissors cut paper',
};

/** Why a round went the way it did. */
export function verdictOf({ weapons, winnerSeat }: Round): string {
  if (winnerSeat === null) return weapons[0] ? 'Draw!' : 'Nobody chose';
  const weapon = weapons[winnerSeat];
  return weapon && weapons[otherSeat(winnerSeat)] ? BLOWS[weapon] : 'A free point';
}
