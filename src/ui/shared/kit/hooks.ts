import { noop } from 'es-toolkit';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { usePageVisible } from './visibility';

/** Turns true once `condition` has held for so long. */
export function useAfter(ms: number, condition = true): boolean {
  const [passed, setPassed] = useState(false);
  if (passed && !condition) setPassed(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms, condition]);
  return passed && condition;
}

const never = (): (() => void) => () => undefined;

/** False until the page's scripts have taken over, before which a click would be lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/** Keeps the screen on while `wanted`. Browsers offer this over https only, and take it back from a hidden page. */
export function useWakeLock(wanted: boolean): void {
  const visible = usePageVisible();
  useEffect(() => {
    if (!wanted || !visible || !('wakeLock' in navigator)) return;
    const lock = navigator.wakeLock.request('screen').catch(noop);
    return () => void lock.then((held) => held?.release());
  }, [wanted, visible]);
}

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => onEvent(event), { signal: listening.signal });
    return () => listening.abort();
  }, [type]);
}

/** Calls back at a time on the clock of `performance.now()`, if one is given. */
export function useAlarm(time: number | null | undefined, ring: (time: number) => void): void {
  const onTime = useEffectEvent(ring);
  useEffect(() => {
    if (time == null) return;
    const timer = setTimeout(() => onTime(time), time - performance.now());
    return () => clearTimeout(timer);
  }, [time]);
}
