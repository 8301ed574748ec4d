import { type Stored, stored } from './stored';

export interface SharedList extends Stored<readonly string[]> {
  /** Puts an entry last. The oldest are forgotten. */
  add: (entry: string) => void;
  remove: (entry: string) => void;
}

const MAX_ENTRIES = 200;

/** A short list that every tab of the browser sees. */
export function sharedList(key: string): SharedList {
  const list = stored<readonly string[]>({
    key,
    read: (value) => (Array.isArray(value) ? value.filter((entry) => typeof entry === 'string') : []),
  });
  const without = (entry: string): string[] => list.get().filter((other) => other !== entry);
  return {
    ...list,
    add: (entry) => list.set([...without(entry), entry].slice(-MAX_ENTRIES)),
    remove: (entry) => list.set(without(entry)),
  };
}
