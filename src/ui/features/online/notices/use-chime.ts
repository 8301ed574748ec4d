import { difference } from 'es-toolkit';
import { useEffect, useEffectEvent } from 'react';
import { playSound } from '@/ui/shared/arena/sounds';
import { sharedList } from '@/ui/shared/kit/shared-list';

/** The open tabs in order of use. All hear of an event at once, so the one to sound it is settled beforehand. */
const tabs = sharedList('roshambo.tabs');
const heard = sharedList('roshambo.heard-notices');
const THIS_TAB = Math.random().toString(36).slice(2);

/** Makes this the tab that chimes from whenever it is used, which is also when a browser lets it. */
export function useChimingTab(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const resign = (): void => tabs.remove(THIS_TAB);
    function claim(): void {
      if (tabs.get().at(-1) !== THIS_TAB) tabs.add(THIS_TAB);
    }

    if (navigator.userActivation.hasBeenActive && !document.hidden) claim();
    addEventListener('pointerdown', claim, options);
    addEventListener('keydown', claim, options);
    addEventListener('pagehide', resign, options);
    return () => {
      listening.abort();
      resign();
    };
  }, []);
}

/** Sounds when there is an event that no tab has sounded yet. */
export function useChime(events: readonly string[]): void {
  const sound = useEffectEvent(() => {
    const fresh = difference(events, heard.get());
    if (fresh.length === 0 || (tabs.get().at(-1) ?? THIS_TAB) !== THIS_TAB) return;
    fresh.forEach(heard.add);
    playSound('lock');
  });
  const all = events.join();
  useEffect(() => sound(), [all]);
}
