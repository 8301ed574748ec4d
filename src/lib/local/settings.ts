import { type HousePlayer, housePlayerKeyed } from '../house/roster';
import { NAME_LENGTH, ROUND_SECONDS, SCORE_LIMIT } from '../limits';
import { type Pair, perSeat } from '../seats';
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

export const SETTINGS_FORMAT: Format<Settings> = {
  key: 'roshambo.settings',
  read: (value) => ({
    names: perSeat((seat) => tidyName(field(field(value, 'names'), seat))),
    scoreLimit: wholeNumber(field(value, 'scoreLimit'), SCORE_LIMIT, 3),
    roundSeconds: wholeNumber(field(value, 'roundSeconds'), ROUND_SECONDS, 3),
    manualStart: field(value, 'manualStart') === true,
  }),
};

/** Who sits in seat 1. Sets are counted against each apart. */
export type Rival = 'friend' | HousePlayer['key'];

/** What the first releases stored for the Mind reader. */
const ADAPTIVE = 'adaptive';

/** Null until an opponent has been chosen. */
export const OPPONENT_FORMAT: Format<HousePlayer['key'] | null> = {
  key: 'roshambo.cpu-level',
  read: (value) => (value === ADAPTIVE ? 'mindReader' : (housePlayerKeyed(value)?.key ?? null)),
};

const COUNT = { min: 0, max: Number.MAX_SAFE_INTEGER };

export const SETS_WON_FORMAT: Format<Record<Rival, Pair<number>>> = {
  key: 'roshambo.sets-won',
  read(value) {
    const against = (rival: string): Pair<number> =>
      perSeat((seat) => wholeNumber(field(field(value, rival), seat), COUNT, 0));
    return {
      friend: against('friend'),
      rocky: against('rocky'),
      loopy: against('loopy'),
      echo: against('echo'),
      random: against('random'),
      mindReader: against(field(value, 'mindReader') ? 'mindReader' : ADAPTIVE),
    };
  },
};
