import type { Round } from '@/lib/round';
import { otherSeat } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';

/** Why a round went the way it did. */
export function verdictOf(t: Translate, { weapons, winnerSeat }: Round): string {
  if (winnerSeat === null) return weapons[0] ? t('arena.draw') : t('arena.nobodyChose');
  const weapon = weapons[winnerSeat];
  return weapon && weapons[otherSeat(winnerSeat)] ? t(`arena.blows.${weapon}`) : t('arena.aFreePoint');
}
