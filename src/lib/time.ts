export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;

export type Clock = () => Date;

export function after(moment: Date, ms: number): Date {
  return new Date(moment.getTime() + ms);
}

export function before(moment: Date, ms: number): Date {
  return after(moment, -ms);
}

export function msBetween(from: Date, to: Date): number {
  return to.getTime() - from.getTime();
}

/** Such as "in 10 minutes". It is rounded up, so that waiting so long is enough. */
export function waitInWords(seconds: number, locale: string): string {
  const words = new Intl.RelativeTimeFormat(locale);
  return seconds < 60 ? words.format(seconds, 'second') : words.format(Math.ceil(seconds / 60), 'minute');
}
