import type { Round } from '@/lib/round';
import { otherSeat } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';

/** Why a round went the way it did. */
export function verdictOf(t: Translate, { weapons, winnerSeat }: Round): string {
  if (winnerSeat === null) return weapons[0] ? t('ring.draw') : t('ring.nobodyChose');
  const weapon = weapons[winnerSeat];
  return weapon && weapons[otherSeat(winnerSeat)] ? t(`ring.blows.${weapon}`) : t('ring.aFreePoint');
}
