import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { advance, dueAt, type LocalSet, NEW_SET, type SetAction } from '@/lib/local/set';
import type { Rival } from '@/lib/local/settings';
import type { Round } from '@/lib/round';
import type { Weapon } from '@/lib/weapons';
import { useAlarm, useHydrated } from '@/ui/shared/kit/hooks';
import { useVisibilityChange } from '@/ui/shared/kit/visibility';
import { countSetWon, storedSettings } from './stores';

export interface CpuPlayer {
  choose(): Weapon;
  /** The person is in seat 0. */
  observe(round: Round): void;
}

export interface LocalGame {
  rival: Rival;
  set: LocalSet;
  /** False while the page or the CPU is still loading, when no set can start. */
  ready: boolean;
  dispatch: (action: SetAction, at?: number) => void;
}

interface SetOptions {
  cpu?: CpuPlayer;
  /** The first set against this rival starts by itself. */
  atOnce?: boolean;
  /** Seat 0 has won a set. */
  onWin?: () => void;
}

/** Runs a set on the browser's clock, and passes each result on to the CPU and the count of sets. */
export function useLocalSet(rival: Rival, { cpu, atOnce, onWin }: SetOptions = {}): LocalGame {
  const [set, show] = useState(NEW_SET);
  // Two keys can be pressed between renders, so actions start from this and not from `set`.
  const latest = useRef(set);

  const ready = useHydrated() && (rival === 'friend' || cpu !== undefined);

  function dispatch(action: SetAction, at = performance.now()): void {
    if (!ready && action.type === 'start') return;
    const before = latest.current;
    const after = advance(before, action, at, { ...storedSettings.get(), cpu });
    latest.current = after;
    show(after);

    const revealed = after.rounds[before.rounds.length];
    if (!revealed) return;
    cpu?.observe(revealed);
    if (after.winnerSeat !== null) countSetWon(rival, after.winnerSeat);
    if (after.winnerSeat === 0) onWin?.();
  }

  // Changing the opponent abandons the set.
  const restart = useEffectEvent(() => dispatch({ type: 'restart' }));
  useEffect(() => () => restart(), [rival]);

  const leadIn = useEffectEvent(() => dispatch({ type: 'lead-in' }));
  useEffect(() => {
    if (atOnce && ready && !document.hidden) leadIn();
  }, [atOnce, ready, rival]);

  // A timer may fire a fraction early.
  useAlarm(dueAt(set), (time) => dispatch({ type: 'tick' }, Math.max(time, performance.now())));
  useVisibilityChange(() => document.hidden && dispatch({ type: 'pause' }));

  return { rival, set, ready, dispatch };
}
