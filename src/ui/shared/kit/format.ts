import { DAY, HOUR, MINUTE, YEAR } from '@/lib/time';

const COUNT = new Intl.NumberFormat('en');
const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });
const RELATIVE = new Intl.RelativeTimeFormat('en');

const UNITS = [
  ['year', YEAR],
  ['month', YEAR / 12],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** A dash where there is nothing to take a share of. */
export function formatShare(part: number, whole: number): string {
  return whole === 0 ? '–' : PERCENT.format(part / whole);
}

/** True in every time zone, which the server does not know. */
export function formatAge(moment: string): string {
  const age = Date.now() - Date.parse(moment);
  const [unit, ms] = UNITS.find(([, length]) => age >= length) ?? [];
  return unit && ms ? RELATIVE.format(-Math.floor(age / ms), unit) : 'just now';
}
