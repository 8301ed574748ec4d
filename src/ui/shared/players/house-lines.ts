import type { HousePlayer } from '@/lib/house/roster';
import { type Message, msg } from '@/lib/words/message';

/** Each hints at the player's habit, and leaves it to be found. */
export const HOUSE_LINES: Record<HousePlayer['key'], Message> = {
  rocky: msg('Has one good idea, and sticks to it.'),
  loopy: msg('What goes around comes around.'),
  echo: msg('Loves what you just did there.'),
  random: msg('No plan, no tells, no regrets.'),
  mindReader: msg('Knew you were going to pick that.'),
};
