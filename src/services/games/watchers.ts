import { findGames, findVersions, type GameVersion } from '@/db/games/read';
import { type GameWithPlayers, hasEnded, usersOf } from '@/lib/game/state';
import { MINUTE, msBetween } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { MultiMap } from '../live/multi-map';

/** A game's id, or the id of a user for all of their games. */
export type Topic = string | number;

/** Passes on each state of a game once, and never an older one. */
export class Watcher {
  readonly seen = new Map<string, { version: number; ended: boolean; at: Date }>();

  constructor(private readonly onNewer: (entry: GameWithPlayers) => void) {}

  lacks({ id, version }: GameVersion): boolean {
    return version > (this.seen.get(id)?.version ?? 0);
  }

  offer(entry: GameWithPlayers, now: Date): void {
    const { game } = entry;
    if (!this.lacks(game)) return;
    this.seen.set(game.id, { version: game.version, ended: hasEnded(game), at: now });
    this.onNewer(entry);
  }
}

/** Who on this node follows which games. */
export class Watchers {
  readonly byTopic: MultiMap<Topic, Watcher>;

  constructor(private readonly deps: Dependencies) {
    this.byTopic = new MultiMap(
      deps.events.followKeys<Topic>((topic) =>
        typeof topic === 'string' ? `game:${topic}` : `games-of:${topic}`,
      ),
    );
    deps.events.on('gameSaved', (saved) => this.deliver(saved, this.watchersOf(saved.game)));
  }

  /** Events can be lost, so this compares what watchers have seen with what is stored. */
  async catchUp(): Promise<void> {
    if (this.byTopic.size === 0) return;
    const { database } = this.deps;
    const userIds = this.byTopic.keys().filter((topic) => typeof topic === 'number');
    const versions = await findVersions(database, this.followedGames(), userIds);
    const ids = versions.filter((game) => this.behindOn(game).length > 0).map(({ id }) => id);
    if (ids.length === 0) return;
    for (const entry of await findGames(database, ids)) this.deliver(entry, this.behindOn(entry.game));
  }

  private followedGames(): string[] {
    const now = this.deps.clock();
    const ids = new Set<string>();
    for (const topic of this.byTopic.keys()) {
      if (typeof topic === 'string') {
        ids.add(topic);
        continue;
      }
      for (const { seen } of this.byTopic.at(topic)) {
        for (const [id, { ended, at }] of seen) {
          if (!ended) ids.add(id);
          // By now no older state is still on its way.
          else if (msBetween(at, now) > MINUTE) seen.delete(id);
        }
      }
    }
    return [...ids];
  }

  /** An ended game is news only to those who were following it: somebody else may merely be looking at it. */
  private behindOn(game: GameVersion): Watcher[] {
    return this.watchersOf(game).filter(
      (watcher) => watcher.lacks(game) && (!hasEnded(game) || watcher.seen.has(game.id)),
    );
  }

  private deliver(entry: GameWithPlayers, watchers: Watcher[]): void {
    const now = this.deps.clock();
    for (const watcher of watchers) watcher.offer(entry, now);
  }

  private watchersOf(game: GameVersion): Watcher[] {
    const watchers: Watcher[] = [];
    for (const topic of [game.id, ...usersOf(game)])
      this.byTopic.at(topic).forEach((watcher) => watchers.push(watcher));
    return watchers;
  }
}
