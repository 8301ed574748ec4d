import { Repeater } from '@repeaterjs/repeater';
import { Refusal } from '@/lib/refusal';

export type Feed<T> = AsyncIterableIterator<T>;

/** Keys can keep coming, as a bot's games do, to a reader that is always a little slower. */
const MAX_UNREAD = 5000;

/**
 * A subscriber's unread items. A newer item replaces an unread one with the same key, so a slow
 * reader gets the latest state and not a queue. Items are built as they are read, with a fresh clock.
 */
export class LatestFeed<T> implements Feed<T> {
  private readonly unread = new Map<string | number, () => T>();
  private reader: ((result: IteratorResult<T>) => void) | null = null;
  private closed = false;
  private overflowed = false;

  constructor(private readonly onClose: () => void) {}

  put(key: string | number, build: () => T): void {
    if (this.reader) this.hand({ value: build(), done: false });
    else if (!this.closed) this.unread.set(key, build);
    if (this.unread.size <= MAX_UNREAD) return;
    void this.return();
    this.overflowed = true;
  }

  /** Runs the work that gives a new subscriber their first items, and closes if it fails. */
  async open(fill: () => Promise<unknown>): Promise<this> {
    try {
      await fill();
      return this;
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  next(): Promise<IteratorResult<T>> {
    if (this.overflowed) return Promise.reject(new Refusal('READER_TOO_SLOW'));
    if (this.closed) return Promise.resolve({ value: undefined, done: true });
    for (const [key, build] of this.unread) {
      this.unread.delete(key);
      return Promise.resolve({ value: build(), done: false });
    }
    return new Promise((resolve) => (this.reader = resolve));
  }

  return(): Promise<IteratorResult<T>> {
    this.closed = true;
    this.unread.clear();
    this.onClose();
    this.hand({ value: undefined, done: true });
    return Promise.resolve({ value: undefined, done: true });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private hand(result: IteratorResult<T>): void {
    this.reader?.(result);
    this.reader = null;
  }
}

/** Turns each item of a feed into any number of others. The next is made only when the last has been taken. */
export function expandFeed<From, To>(
  open: () => Promise<Feed<From>>,
  expand: (item: From) => Iterable<To> | AsyncIterable<To>,
): Feed<To> {
  return new Repeater<To>(async (push, stop) => {
    const feed = await open();
    let stopped = false;
    void stop.then(() => {
      stopped = true;
      return feed.return?.();
    });
    for await (const item of feed) {
      for await (const next of expand(item)) {
        await push(next);
        if (stopped) return;
      }
    }
  });
}
