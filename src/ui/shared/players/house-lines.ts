import type { HousePlayer } from '@/lib/house/roster';

/** Each hints at the player's habit, and leaves it to be found. */
export const HOUSE_LINES: Record<HousePlayer['key'], string> = {
  rocky: 'Has one good idea, and sticks to it.',
  loopy: 'What goes around comes around.',
  echo: 'Loves what you just did there.',
  random: 'No plan, no tells, no regrets.',
  mindReader: 'Knew you were going to pick that.',
};
