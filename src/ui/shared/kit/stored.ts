import { attempt } from 'es-toolkit';
import { useSyncExternalStore } from 'react';
import { decode, encode, type Format } from '@/lib/local/format';

export interface Stored<Value> {
  get: () => Value;
  set: (value: Value) => void;
  subscribe: (onChange: () => void) => () => void;
  getDefault: () => Value;
}

/** A value kept in localStorage, the same in every component and tab. */
export function stored<Value>(format: Format<Value>): Stored<Value> {
  const defaultValue = decode(format, null);
  const listeners = new Set<() => void>();
  let seen: string | null = null;
  let value = defaultValue;

  function get(): Value {
    const text = unlessRefused(() => localStorage.getItem(format.key));
    if (text !== seen) [seen, value] = [text, decode(format, text)];
    return value;
  }

  return {
    get,
    getDefault: () => defaultValue,
    set(next) {
      unlessRefused(() => localStorage.setItem(format.key, encode(next)));
      seen = unlessRefused(() => localStorage.getItem(format.key));
      value = next;
      listeners.forEach((listener) => listener());
    },
    subscribe(onChange) {
      listeners.add(onChange);
      addEventListener('storage', onChange);
      return () => {
        listeners.delete(onChange);
        removeEventListener('storage', onChange);
      };
    },
  };
}

export function useStored<Value>({ subscribe, get, getDefault }: Stored<Value>): Value {
  return useSyncExternalStore(subscribe, get, getDefault);
}

/** Storage can be blocked or full. Values then last as long as the page. */
function unlessRefused<Result>(access: () => Result): Result | null {
  return attempt(access)[1];
}
