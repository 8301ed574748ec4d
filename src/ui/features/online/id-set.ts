import { useLayoutEffect, useSyncExternalStore } from 'react';

interface IdSet {
  add: (id: string) => void;
  remove: (id: string) => void;
  useIds: () => readonly string[];
}

const NONE: readonly string[] = [];

/** Game ids that one part of a tab tells another about. They outlast a change of page, but not a reload. */
function idSet(): IdSet {
  const listeners = new Set<() => void>();
  let ids = NONE;

  function set(next: readonly string[]): void {
    ids = next;
    listeners.forEach((listener) => listener());
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return {
    add: (id) => set([...ids, id]),
    remove: (id) => set(ids.filter((other) => other !== id)),
    useIds: () =>
      useSyncExternalStore(
        subscribe,
        () => ids,
        () => NONE,
      ),
  };
}

/** Games for which the player has said that they are ready. */
export const readyGames = idSet();

/** Games that the page is showing, and that so need no notice. */
export const shownGames = idSet();

export function useShown(id: string | null): void {
  useLayoutEffect(() => {
    if (id === null) return;
    shownGames.add(id);
    return () => shownGames.remove(id);
  }, [id]);
}
