import { mapValues, pickBy } from 'es-toolkit';
import type { Format } from '../local/format';
import { DAY } from '../time';
import { type Weapon, WEAPONS } from '../weapons';

export const DAILY_ROUNDS = 20;

/** A date on the player's own calendar, such as "2027-01-31". */
export type Day = string;

/** The person's throws on each day, a letter a round. The opponent's follow from them. */
export type Tries = Readonly<Record<Day, string>>;

export const TRIES_FORMAT: Format<Tries> = {
  key: 'roshambo.daily',
  read(value) {
    const stored: Record<string, unknown> = typeof value === 'object' ? { ...value } : {};
    const sound = pickBy(stored, (letters) => typeof letters === 'string' && /^[RPS]+$/.test(letters));
    return mapValues(sound, (letters) => String(letters).slice(0, DAILY_ROUNDS));
  },
};

export function dayOf(moment: Date): Day {
  return dayNumbered(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY);
}

export function numberOf(day: Day): number {
  return Date.parse(day) / DAY;
}

export function dayNumbered(number: number): Day {
  return new Date(number * DAY).toISOString().slice(0, 10);
}

export function throwsOn(tries: Tries, day: Day): Weapon[] {
  return [...(tries[day] ?? '')].flatMap((letter) => WEAPONS.filter((weapon) => weapon.startsWith(letter)));
}

export function isFinished(tries: Tries, day: Day): boolean {
  return tries[day]?.length === DAILY_ROUNDS;
}

export function withThrow(tries: Tries, day: Day, weapon: Weapon): Tries {
  return isFinished(tries, day) ? tries : { ...tries, [day]: (tries[day] ?? '') + weapon.charAt(0) };
}

/** Days in a row that were played to the end. Today breaks no streak until it is over. */
export function streakOn(tries: Tries, today: Day): number {
  const last = numberOf(today) - (isFinished(tries, today) ? 0 : 1);
  let streak = 0;
  while (isFinished(tries, dayNumbered(last - streak))) streak += 1;
  return streak;
}
