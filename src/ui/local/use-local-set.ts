import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Rival } from '@/lib/local/rivals';
import { advance, dueAt, type LocalSet, NEW_SET, type SetAction } from '@/lib/local/set';
import type { Weapon } from '@/lib/weapons';
import { countSetWon, storedSettings } from './stores';

export interface CpuPlayer {
  choose(): Weapon;
  observe(own: Weapon, opponent: Weapon): void;
}

export type Dispatch = (action: SetAction, at?: number) => void;

/** Runs a set on the browser's clock, and passes each result on to the CPU and the count of sets. */
export function useLocalSet(rival: Rival, cpu?: CpuPlayer): [LocalSet, Dispatch] {
  const [set, show] = useState(NEW_SET);
  // Two keys can land before one render.
  const latest = useRef(set);

  const dispatch: Dispatch = (action, at = performance.now()) => {
    const before = latest.current;
    const after = advance(before, action, at, { ...storedSettings.get(), cpu });
    latest.current = after;
    show(after);

    const revealed = after.rounds[before.rounds.length];
    if (!revealed) return;
    const [persons, cpus] = revealed.weapons;
    if (persons && cpus) cpu?.observe(cpus, persons);
    if (after.winnerSeat !== null) countSetWon(rival, after.winnerSeat);
  };

  const due = dueAt(set);
  // A timer may fire a fraction early.
  const onDue = useEffectEvent((time: number) =>
    dispatch({ type: 'tick' }, Math.max(time, performance.now())),
  );
  useEffect(() => {
    if (due === undefined) return;
    const timer = setTimeout(() => onDue(due), due - performance.now());
    return () => clearTimeout(timer);
  }, [due]);

  const onVisibilityChange = useEffectEvent(() => {
    if (document.hidden) dispatch({ type: 'pause' });
  });
  useEffect(() => {
    const listener = (): void => onVisibilityChange();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);

  return [set, dispatch];
}
