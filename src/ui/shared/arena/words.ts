import type { Translate } from '#words';
import type { Round } from '@/lib/round';
import { otherSeat } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import { type Message, msg } from '@/lib/words/message';

export const WEAPON_NAMES: Record<Weapon, Message> = {
  ROCK: msg('Rock'),
  PAPER: msg('Paper'),
  SCISSORS: msg('Scissors'),
};

const BLOWS: Record<Weapon, Message> = {
  ROCK: msg('Rock crushes scissors'),
  PAPER: msg('Paper covers rock'),
  SCISSORS: msg('Scissors cut paper'),
};

/** Why a round went the way it did. */
export function verdictOf(t: Translate, { weapons, winnerSeat }: Round): string {
  if (winnerSeat === null) return weapons[0] ? t('Draw!') : t('Nobody chose');
  const weapon = weapons[winnerSeat];
  return weapon && weapons[otherSeat(winnerSeat)] ? t(BLOWS[weapon]) : t('A free point');
}
