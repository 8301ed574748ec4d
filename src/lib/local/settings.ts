import { NAME_LENGTH, ROUND_SECONDS, SCORE_LIMIT } from '../limits';
import { type Pair, perSeat, type Seat } from '../seats';
import { field, type Format, wholeNumber } from './format';

export interface Settings {
  /** Empty for a player who has given none. */
  names: Pair<string>;
  scoreLimit: number;
  roundSeconds: number;
  manualStart: boolean;
}

export function tidyName(typed: unknown): string {
  if (typeof typed !== 'string') return '';
  return [...typed.trim().replace(/\s+/g, ' ')].slice(0, NAME_LENGTH.max).join('');
}

export function defaultName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

export function namesOf({ names }: Settings): Pair<string> {
  return perSeat((seat) => names[seat] || defaultName(seat));
}

export const SETTINGS_FORMAT: Format<Settings> = {
  key: 'roshambo.settings',
  read: (value) => ({
    names: perSeat((seat) => tidyName(field(field(value, 'names'), seat))),
    scoreLimit: wholeNumber(field(value, 'scoreLimit'), SCORE_LIMIT, 3),
    roundSeconds: wholeNumber(field(value, 'roundSeconds'), ROUND_SECONDS, 3),
    manualStart: field(value, 'manualStart') === true,
  }),
};
