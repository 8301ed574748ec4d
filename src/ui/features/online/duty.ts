import { hasEnded } from '@/lib/game/state';
import { isPaired, type Outline } from './outline';

/** What a game may want from one of its players, the most pressing first. */
export const DUTIES = ['play', 'ready', 'answer', 'move', 'wait', 'none'] as const;
export type Duty = (typeof DUTIES)[number];

/** `game` is one that the viewer sits in or is invited to. */
export function dutyIn(game: Outline): Duty {
  if (hasEnded(game)) return 'none';
  if (game.format === 'CORRESPONDENCE') {
    if (game.myNextRound === null) return 'wait';
    return game.mySeat === 1 && game.myNextRound === 1 ? 'answer' : 'move';
  }
  if (game.mySeat === null) return 'answer';
  if (game.status === 'ACTIVE') return 'play';
  return isPaired(game) ? 'ready' : 'wait';
}
