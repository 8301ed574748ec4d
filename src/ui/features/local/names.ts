import type { Translate } from '#words';
import type { Settings } from '@/lib/local/settings';
import { type Pair, perSeat, type Seat } from '@/lib/seats';

export function defaultName(t: Translate, seat: Seat): string {
  return t('Player {number}', { number: seat + 1 });
}

export function namesOf(t: Translate, { names }: Settings): Pair<string> {
  return perSeat((seat) => names[seat] || defaultName(t, seat));
}
