import type { Translate } from '#words';
import { DAY, HOUR, MINUTE, YEAR } from '@/lib/time';

const UNITS = [
  ['year', YEAR],
  ['month', YEAR / 12],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** A percentage, or a dash if `whole` is 0. */
export function formatShare(
  { language }: Translate,
  part: number,
  whole: number,
  maximumFractionDigits = 1,
): string {
  return whole === 0
    ? '–'
    : (part / whole).toLocaleString(language, { style: 'percent', maximumFractionDigits });
}

/** Such as "3 hours ago", which the server can say without knowing the reader's time zone. */
export function formatAge(t: Translate, moment: string): string {
  const age = Date.now() - Date.parse(moment);
  const [unit, ms] = UNITS.find(([, length]) => age >= length) ?? [];
  return unit && ms
    ? new Intl.RelativeTimeFormat(t.language).format(-Math.floor(age / ms), unit)
    : t('just now');
}
