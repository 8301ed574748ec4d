import { isEqual, memoize, noop, uniq } from 'es-toolkit';
import { batched } from '@/db/core/batched';
import type { Dependencies } from '../dependencies';
import type { Channel } from '../events';
import { type Feed, LatestFeed } from './feed';
import { MultiMap } from './multi-map';

/** One subscriber, as the source sees it. */
export interface Subscriber<Topic, Item> {
  readonly topic: Topic;
  /** The last that was sent of each item, by its id. */
  readonly sent: Map<string, Item>;
}

export interface LiveSource<Topic, Item> {
  /** For the log. */
  name: string;
  /** How often to read while anyone is subscribed. That makes up for lost events, and is all that some sources need. */
  everyMs: number;
  /** Reads once for all these subscribers, and gives a way to find the items of each. */
  read(subscribers: Subscriber<Topic, Item>[]): Promise<(topic: Topic) => Item[]>;
  /** Needed where a topic has more than one item. */
  idOf?(item: Item): string;
  /** Without it, an item is news if it differs at all from the last. */
  isNews?(item: Item, last: Item): boolean;
  /** Lets a topic sit out some rounds of the timer, which are counted from 1. */
  isDue?(topic: Topic, round: number): boolean;
  /** Where other nodes publish the events of a topic, if not on the site's channel. */
  channelOf?(topic: Topic): Channel;
}

interface Reader<Topic, Item> extends Subscriber<Topic, Item> {
  send(id: string, item: Item): void;
}

/** Keeps subscribers current: it reads, sends, wakes on a topic or a timer, and sends what changed. */
export class LiveQuery<Topic, Item> {
  private readonly readers: MultiMap<Topic, Reader<Topic, Item>>;
  private rounds = 0;

  private readonly refresh = batched(async (groups: readonly Reader<Topic, Item>[][]) => {
    const readers = uniq(groups.flat());
    if (readers.length > 0) {
      const itemsOf = memoize(await this.source.read(readers));
      for (const reader of readers) for (const item of itemsOf(reader.topic)) this.offerTo(reader, item);
    }
    return groups.map(() => undefined);
  });

  constructor(
    { events, jobs }: Dependencies,
    private readonly source: LiveSource<Topic, Item>,
  ) {
    this.readers = new MultiMap(source.channelOf && events.followKeys(source.channelOf.bind(source)));
    jobs.every(source.everyMs, source.name, () => this.poll());
  }

  get topicCount(): number {
    return this.readers.size;
  }

  /** `present` runs as each item is taken, so that a slow reader gets a fresh clock. */
  subscribe<T>(topic: Topic, present: (item: Item) => T): Promise<Feed<T>> {
    const feed = new LatestFeed<T>(() => this.readers.remove(topic, reader));
    const reader: Reader<Topic, Item> = {
      topic,
      sent: new Map(),
      send: (id, item) => feed.put(id, () => present(item)),
    };
    // It listens before it reads, so that nothing falls in between.
    this.readers.add(topic, reader);
    return feed.open(() => this.refresh([reader]));
  }

  /** Reads these topics now. If that fails, the timer makes up for it. */
  wake(...topics: Topic[]): void {
    const readers = topics.flatMap((topic) => [...this.readers.at(topic)]);
    if (readers.length > 0) this.refresh(readers).catch(noop);
  }

  /** Sends an item that came with an event, which spares a read. */
  offer(topic: Topic, item: Item): void {
    for (const reader of this.readers.at(topic)) this.offerTo(reader, item);
  }

  poll(): Promise<void> {
    this.rounds += 1;
    return this.refresh(
      this.readers.all().filter(({ topic }) => this.source.isDue?.(topic, this.rounds) ?? true),
    );
  }

  private offerTo(reader: Reader<Topic, Item>, item: Item): void {
    const id = this.source.idOf?.(item) ?? '';
    const last = reader.sent.get(id);
    if (last !== undefined && !(this.source.isNews?.(item, last) ?? !isEqual(item, last))) return;
    reader.sent.set(id, item);
    reader.send(id, item);
  }
}

/** For the `read` of a source whose subscribers all follow the same one thing. */
export function forEveryTopic<Item>(item: Item): () => Item[] {
  return () => [item];
}

export function topicsOf<Topic>(subscribers: readonly { topic: Topic }[]): Topic[] {
  return uniq(subscribers.map(({ topic }) => topic));
}
