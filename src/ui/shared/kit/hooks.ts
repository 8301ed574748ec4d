import { noop } from 'es-toolkit';
import { useEffect, useState, useSyncExternalStore } from 'react';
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
