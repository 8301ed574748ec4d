import { EventEmitter } from 'node:events';
import { accountsIn, type GameWithPlayers, hasEnded } from '@/lib/game/state';
import type { KeyListener } from './live/multi-map';

interface Payloads {
  gameSaved: GameWithPlayers;
  /** A user's id, after a change of name, kind or existence. */
  userChanged: number;
  /** A user's id. */
  endingSeen: number;
  /** A user's id. */
  userSuspended: number;
  credentialsEnded: number[];
  cheered: string;
}

export type SiteEvent = { [Kind in keyof Payloads]: { kind: Kind; payload: Payloads[Kind] } }[keyof Payloads];

/** A node hears of other nodes' events by channel. It always follows `site`. */
export type Channel = 'site' | `game:${string}` | `games-of:${number}` | `endings-of:${number}`;

export function channelsOf({ kind, payload }: SiteEvent): Channel[] {
  if (kind === 'endingSeen') return [`endings-of:${payload}`];
  if (kind !== 'gameSaved') return ['site'];
  const { game } = payload;
  const subjects = hasEnded(game) ? (['games-of', 'endings-of'] as const) : (['games-of'] as const);
  const userIds = accountsIn(game);
  return [
    `game:${game.id}`,
    ...subjects.flatMap((subject) => userIds.map((id) => `${subject}:${id}` as const)),
  ];
}

/**
 * Events are published after their commit. Between nodes they can be lost, or come once by each channel,
 * so nothing depends on them alone.
 */
export class Events {
  private readonly emitter = new EventEmitter();
  private readonly followers = new Map<Channel, number>([['site', 1]]);

  get followed(): Channel[] {
    return [...this.followers.keys()];
  }

  publish(event: SiteEvent): void {
    this.deliver(event);
    this.emitter.emit('published', event);
  }

  /** Tells this node's listeners only. */
  deliver({ kind, payload }: SiteEvent): void {
    this.emitter.emit(kind, payload);
  }

  on<Kind extends keyof Payloads>(kind: Kind, listener: (payload: Payloads[Kind]) => void): void {
    this.emitter.on(kind, listener);
  }

  /** Hears the events that begin on this node. */
  onPublished(listener: (event: SiteEvent) => void): void {
    this.emitter.on('published', listener);
  }

  /** Follows the channel of each key of a collection, for as long as the key is in it. */
  followKeys<Key>(channelOf: (key: Key) => Channel): KeyListener<Key> {
    return { added: (key) => this.follow(channelOf(key)), removed: (key) => this.unfollow(channelOf(key)) };
  }

  onFollowing(listener: (channel: Channel, isFollowed: boolean) => void): void {
    this.emitter.on('following', listener);
  }

  private follow(channel: Channel): void {
    const count = this.followers.get(channel) ?? 0;
    this.followers.set(channel, count + 1);
    if (count === 0) this.emitter.emit('following', channel, true);
  }

  private unfollow(channel: Channel): void {
    const count = this.followers.get(channel) ?? 0;
    if (count > 1) this.followers.set(channel, count - 1);
    else if (this.followers.delete(channel)) this.emitter.emit('following', channel, false);
  }
}
