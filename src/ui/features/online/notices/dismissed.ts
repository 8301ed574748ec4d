import { type Duty, dutyIn } from '../duty';
import type { Outline } from '../outline';
import { sharedList } from '@/ui/shared/kit/shared-list';

/** Names one thing that happened in a game, however often and in however many tabs it is reported. */
export function eventIn(game: Outline): `${string} ${Duty}` {
  return `${game.id} ${dutyIn(game)}`;
}

/** The events that need no notice any more. */
export const dismissed = sharedList('roshambo.dismissed-notices');
