import { noop } from 'es-toolkit';
import { batched } from '@/db/core/batched';
import { type Feed, LatestFeed } from './feed';
import { type KeyListener, MultiMap } from './multi-map';

interface Subscriber<Snapshot, Key> {
  key: Key;
  offer(snapshot: Snapshot): void;
}

/**
 * One read serves all of a node's subscribers, and each hears of it only if their part changed.
 * The pace of `poll` is thus also the most that anyone is sent, however busy the site is.
 */
export class PolledFeed<Snapshot, Key = void> {
  private readonly subscribers: MultiMap<Key, Subscriber<Snapshot, Key>>;

  private readonly refresh = batched(async (groups: readonly Subscriber<Snapshot, Key>[][]) => {
    const subscribers = groups.flat();
    const snapshot = await this.read(subscribers.map(({ key }) => key));
    for (const subscriber of subscribers) subscriber.offer(snapshot);
    return groups.map(() => undefined);
  });

  constructor(
    private readonly read: (keys: Key[]) => Promise<Snapshot>,
    private readonly fingerprint: (snapshot: Snapshot, key: Key) => string | boolean,
    keyListener?: KeyListener<Key>,
  ) {
    this.subscribers = new MultiMap(keyListener);
  }

  subscribe<T>(key: Key, present: (snapshot: Snapshot) => T): Promise<Feed<T>> {
    const feed = new LatestFeed<T>(() => this.subscribers.remove(key, subscriber));
    let sent: string | boolean | undefined;
    const subscriber: Subscriber<Snapshot, Key> = {
      key,
      offer: (snapshot) => {
        const fingerprint = this.fingerprint(snapshot, key);
        if (fingerprint !== sent) feed.put(0, () => present(snapshot));
        sent = fingerprint;
      },
    };
    this.subscribers.add(key, subscriber);
    return feed.open(() => this.refresh([subscriber]));
  }

  async poll(isDue: (key: Key) => boolean = () => true): Promise<void> {
    const due = this.subscribers.all().filter(({ key }) => isDue(key));
    if (due.length > 0) await this.refresh(due);
  }

  /** Reads for these keys now. If that fails, the next poll makes up for it. */
  hurry(keys: readonly Key[]): void {
    const subscribers = keys.flatMap((key) => [...this.subscribers.at(key)]);
    if (subscribers.length > 0) this.refresh(subscribers).catch(noop);
  }
}
