import { type Pair, perSeat } from '../seats';
import { field, type Format, wholeNumber } from './format';

export type CpuLevel = 'random' | 'adaptive';

/** Who sits in seat 1. Sets are counted against each apart. */
export type Rival = 'friend' | CpuLevel;

export const CPU_LEVEL_FORMAT: Format<CpuLevel> = {
  key: 'roshambo.cpu-level',
  read: (value) => (value === 'adaptive' ? value : 'random'),
};

const COUNT = { min: 0, max: Number.MAX_SAFE_INTEGER };

export const SETS_WON_FORMAT: Format<Record<Rival, Pair<number>>> = {
  key: 'roshambo.sets-won',
  read(value) {
    const against = (rival: Rival): Pair<number> =>
      perSeat((seat) => wholeNumber(field(field(value, rival), seat), COUNT, 0));
    return { friend: against('friend'), random: against('random'), adaptive: against('adaptive') };
  },
};
