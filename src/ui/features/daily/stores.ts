import { useState } from 'react';
import { type Day, dayOf, isFinished, TRIES_FORMAT } from '@/lib/daily/tries';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { stored } from '@/ui/shared/kit/stored';
import { useVisibilityChange } from '@/ui/shared/kit/visibility';

export const storedTries = stored(TRIES_FORMAT);

/** Null on the server, which does not know the player's date. A tab moves on to a new day when it is next opened. */
export function useToday({ finishFirst = false } = {}): Day | null {
  const [day, setDay] = useState(() => dayOf(new Date()));

  useVisibilityChange(() => {
    const tries = storedTries.get();
    const underWay = day in tries && !isFinished(tries, day);
    if (!(finishFirst && underWay)) setDay(dayOf(new Date()));
  });

  return useHydrated() ? day : null;
}
