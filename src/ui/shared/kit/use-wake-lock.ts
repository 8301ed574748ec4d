import { noop } from 'es-toolkit';
import { useEffect } from 'react';
import { usePageVisible } from './visibility';

/** Keeps the screen on while `wanted`. Browsers offer this over https only, and take it back from a hidden page. */
export function useWakeLock(wanted: boolean): void {
  const visible = usePageVisible();
  useEffect(() => {
    if (!wanted || !visible || !('wakeLock' in navigator)) return;
    const lock = navigator.wakeLock.request('screen').catch(noop);
    return () => void lock.then((held) => held?.release());
  }, [wanted, visible]);
}
