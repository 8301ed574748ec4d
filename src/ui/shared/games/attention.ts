import { difference } from 'es-toolkit';
import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { type Duty, dutyIn, type Outline } from '@/ui/shared/games/outline';
import { sharedList } from '@/ui/shared/kit/shared-list';
import type { SharedList } from '../kit/shared-list';
import { playSound } from '../ring/sounds';

const NONE: readonly string[] = [];

/** Game ids that all components of a tab share. They outlast a change of page, but not a reload. */
function tabList(): SharedList {
  const listeners = new Set<() => void>();
  let ids = NONE;
  function set(next: readonly string[]): void {
    ids = next;
    listeners.forEach((listener) => listener());
  }
  return {
    get: () => ids,
    getDefault: () => NONE,
    set,
    add: (id) => set([...ids, id]),
    remove: (id) => set(ids.filter((other) => other !== id)),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Games for which the player has said that they are ready. */
export const readyGames = tabList();

/** Games that the page is showing, and that so need no notice. */
export const shownGames = tabList();

export function useShown(id: string | null): void {
  useLayoutEffect(() => {
    if (id === null) return;
    shownGames.add(id);
    return () => shownGames.remove(id);
  }, [id]);
}

/** Names one thing that happened in a game, however often and in however many tabs it is reported. */
export function eventIn(game: Outline): `${string} ${Duty}` {
  return `${game.id} ${dutyIn(game)}`;
}

/** The events that need no notice any more. */
export const dismissed = sharedList('roshambo.dismissed-notices');

/** The open tabs in order of use. Every tab hears of an event, and only the last of these chimes. */
const tabs = sharedList('roshambo.tabs');
const heard = sharedList('roshambo.heard-notices');
const THIS_TAB = Math.random().toString(36).slice(2);

/** Makes this the tab that chimes whenever it is used, as browsers play sound only in a tab that has been. */
export function useChimingTab(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const withdraw = (): void => tabs.remove(THIS_TAB);
    function claim(): void {
      if (tabs.get().at(-1) !== THIS_TAB) tabs.add(THIS_TAB);
    }

    if (navigator.userActivation.hasBeenActive && !document.hidden) claim();
    addEventListener('pointerdown', claim, options);
    addEventListener('keydown', claim, options);
    addEventListener('pagehide', withdraw, options);
    return () => {
      listening.abort();
      withdraw();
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
