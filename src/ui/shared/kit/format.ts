import { type createFormatter, useLocale, useTranslations } from 'next-intl';
import { DAY, HOUR, MINUTE, YEAR } from '@/lib/time';

/** What `useFormatter()` returns. */
type Formatter = ReturnType<typeof createFormatter>;

const UNITS = [
  ['year', YEAR],
  ['month', YEAR / 12],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** A percentage, or a dash if `whole` is 0. */
export function formatShare(
  format: Formatter,
  part: number,
  whole: number,
  maximumFractionDigits = 1,
): string {
  return whole === 0 ? '–' : format.number(part / whole, { style: 'percent', maximumFractionDigits });
}

/** Such as "3 hours ago", which the server can say without knowing the reader's time zone. */
export function useAge(): (moment: string) => string {
  const t = useTranslations();
  const locale = useLocale();
  return (moment) => {
    const age = Date.now() - Date.parse(moment);
    const [unit, ms] = UNITS.find(([, length]) => age >= length) ?? [];
    return unit && ms
      ? new Intl.RelativeTimeFormat(locale).format(-Math.floor(age / ms), unit)
      : t('frame.justNow');
  };
}
