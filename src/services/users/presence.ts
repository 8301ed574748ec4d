import { randomUUID } from 'node:crypto';
import { uniq } from 'es-toolkit';
import { batched } from '@/db/core/batched';
import { beat, onlineAmong, savePresence } from '@/db/users/presence';
import { MINUTE, msBetween, SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Feed } from '../live/feed';
import { LiveQuery, topicsOf } from '../live/live-query';

/** A user's requests are recorded no more often than this. */
const NOTE_REQUESTS_EVERY_MS = 5 * SECOND;

/** Who has an open socket. Arrivals and departures are stored; in between, the node's heartbeat shows that they are still there. */
export class Presence {
  private readonly live: LiveQuery<number, boolean>;
  private readonly nodeId = randomUUID();
  private readonly socketCounts = new Map<number, number>();
  private readonly unsaved = new Set<number>();
  private readonly requestNotedAt = new Map<number, Date>();
  private lastBeatAt: Date;
  private warnedAt: Date | null = null;

  private readonly save = batched(async (requested: readonly number[]) => {
    const userIds = uniq(requested);
    const leftAt = userIds.map((id) => (this.socketCounts.has(id) ? null : this.deps.clock()));
    await savePresence(this.deps.database, this.nodeId, userIds, leftAt).catch(() => {
      for (const id of userIds) this.unsaved.add(id);
    });
    return requested.map(() => undefined);
  });

  constructor(private readonly deps: Dependencies) {
    this.lastBeatAt = deps.clock();
    deps.jobs.every(SECOND, 'heartbeat', () => this.heartbeat());
    this.live = new LiveQuery<number, boolean>(deps, {
      name: 'online',
      everyMs: SECOND,
      read: async (subscribers) => {
        const online = await this.onlineAmong(topicsOf(subscribers));
        return (userId) => [online.has(userId)];
      },
    });
  }

  async arrive(userId: number): Promise<void> {
    this.socketCounts.set(userId, (this.socketCounts.get(userId) ?? 0) + 1);
    await this.save(userId);
  }

  async leave(userId: number): Promise<void> {
    const remaining = (this.socketCounts.get(userId) ?? 1) - 1;
    if (remaining > 0) return void this.socketCounts.set(userId, remaining);
    this.socketCounts.delete(userId);
    await this.save(userId);
  }

  /** A request without a socket is stored as a departure: its user was here just now, but is not online. */
  async noteRequest(userId: number): Promise<void> {
    const now = this.deps.clock();
    if (this.socketCounts.has(userId) || isRecent(this.requestNotedAt.get(userId), now)) return;
    this.requestNotedAt.set(userId, now);
    await this.save(userId);
  }

  async heartbeat(): Promise<void> {
    const now = this.deps.clock();
    for (const [userId, at] of this.requestNotedAt)
      if (!isRecent(at, now)) this.requestNotedAt.delete(userId);
    const node = { id: this.nodeId, usesRedis: this.deps.usesRedis, lastBeatAt: this.lastBeatAt };
    const { isNew, hasUnlinkedPeer } = await beat(this.deps.database, node, now);
    this.lastBeatAt = now;
    if (hasUnlinkedPeer) this.warnOfUnlinkedPeer(now);
    const owed = [...this.unsaved, ...(isNew ? this.socketCounts.keys() : [])];
    this.unsaved.clear();
    await Promise.all(owed.map(this.save));
  }

  onlineAmong(userIds: readonly number[]): Promise<Set<number>> {
    return onlineAmong(this.deps.database, userIds, this.deps.clock());
  }

  watch(userId: number): Promise<Feed<boolean>> {
    return this.live.subscribe(userId, (online) => online);
  }

  private warnOfUnlinkedPeer(now: Date): void {
    if (this.warnedAt && msBetween(this.warnedAt, now) < MINUTE) return;
    this.warnedAt = now;
    this.deps.log.error(
      'ANOTHER NODE IS USING THIS DATABASE WITHOUT A SHARED REDIS_URL. Moves will show up to a second late and rate limits will not add up. Set REDIS_URL on every node.',
    );
  }
}

function isRecent(requestNotedAt: Date | undefined, now: Date): boolean {
  return requestNotedAt !== undefined && msBetween(requestNotedAt, now) < NOTE_REQUESTS_EVERY_MS;
}
