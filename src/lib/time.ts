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
