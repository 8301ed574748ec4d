import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => undefined;

/** False until the page's scripts have taken over, before which a click would be lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
