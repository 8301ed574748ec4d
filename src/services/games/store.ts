import { attempt } from 'es-toolkit';
import { batched } from '@/db/core/batched';
import type { Database } from '@/db/core/database';
import { Outage } from '@/db/core/errors';
import { KeyedQueue } from '@/db/core/keyed-queue';
import type { Sql } from '@/db/core/sql';
import { findGames, withPlayers } from '@/db/games/read';
import { insertGames, type Revision, saveGames } from '@/db/games/write';
import type { GameState, GameWithPlayers } from '@/lib/game/state';
import { Refusal } from '@/lib/refusal';
import type { Events } from '../events';
import { GameCache } from './cache';
import { type EndingRecorder, type EndingRevision, isEnding, saveEndings } from './endings';

/** Gives the next state, the same state for "nothing to do", or throws a refusal. It may run more than once. */
export type Rule = (game: GameState) => GameState;

/** For changes that span games. Lock every game that it changes before updating the first. */
export interface GameTransaction {
  sql: Sql;
  insert(games: readonly GameState[]): Promise<void>;
  update(game: GameState, rule: Rule): Promise<GameState>;
}

const MAX_ATTEMPTS = 20;

/** The one write path for games: apply a rule, save by compare-and-swap, announce after the commit. */
export class GameStore {
  private readonly cache: GameCache;
  private readonly queue = new KeyedQueue();
  // After a restart no game is cached, and a read for each would hold up every other request.
  private readonly readWithOthers = together(async (ids: readonly string[]) => {
    const found = new Map((await findGames(this.database, ids)).map((entry) => [entry.game.id, entry]));
    return ids.map((id) => found.get(id));
  });
  private readonly saveWithOthers = together((revisions: readonly Revision[]) =>
    this.database.withReservedConnection((sql) => saveGames(sql, revisions)),
  );
  private readonly endWithOthers = together((endings: readonly EndingRevision[]) =>
    this.database.withReservedConnection((connection) =>
      connection.transaction((sql) => saveEndings(sql, this.recorder, endings)),
    ),
  );

  constructor(
    private readonly database: Database,
    private readonly recorder: EndingRecorder,
    private readonly events: Events,
  ) {
    this.cache = new GameCache(events);
  }

  change(id: string, rule: Rule): Promise<GameWithPlayers> {
    return this.queue.run(id, async () => {
      try {
        return (await this.changeCached(id, rule)) ?? (await this.changeStored(id, rule));
      } catch (error) {
        // The commit may have happened after all.
        this.cache.dropGame(id);
        throw error;
      }
    });
  }

  /** Gives what `work` gave, and every game that it wrote. */
  async transaction<Result>(
    work: (transaction: GameTransaction) => Promise<Result>,
  ): Promise<{ result: Result; saved: GameWithPlayers[] }> {
    const { recorder } = this;
    const written = new Map<string, GameState>();
    const { result, saved } = await this.database.transaction(async (sql) => {
      const result = await work({
        sql,
        async insert(games) {
          await insertGames(sql, games);
          for (const game of games) written.set(game.id, game);
        },
        async update(from, rule) {
          const to = rule(from);
          if (to === from) return from;
          const revision = { from, to };
          const stored = isEnding(revision)
            ? (await saveEndings(sql, recorder, [revision]))[0]?.game
            : (await saveGames(sql, [revision]))[0] && to;
          if (!stored) throw new Error(`Game ${from.id} was updated without its lock.`);
          written.set(stored.id, stored);
          return stored;
        },
      });
      return { result, saved: await withPlayers(sql, [...written.values()]) };
    });
    for (const entry of saved) {
      this.cache.put(entry);
      this.announce(entry);
    }
    return { result, saved };
  }

  private announce(payload: GameWithPlayers): void {
    this.events.publish({ kind: 'gameSaved', payload });
  }

  /** Null unless the cached state leads to a saved change: a stale row could refuse, or do nothing, wrongly. */
  private async changeCached(id: string, rule: Rule): Promise<GameWithPlayers | null> {
    const cached = this.cache.get(id);
    if (!cached) return null;
    const [, next] = attempt(() => rule(cached.game));
    return next && next !== cached.game ? this.save(cached, next) : null;
  }

  private async changeStored(id: string, rule: Rule): Promise<GameWithPlayers> {
    this.cache.dropGame(id);
    for (let tries = 1; tries <= MAX_ATTEMPTS; tries += 1) {
      const stored = await this.readWithOthers(id);
      if (!stored) throw new Refusal('NO_SUCH_GAME');
      this.cache.put(stored);
      const next = rule(stored.game);
      const saved = next === stored.game ? stored : await this.save(stored, next);
      if (saved) return saved;
    }
    throw new Refusal('GAME_TOO_BUSY');
  }

  private async save(current: GameWithPlayers, to: GameState): Promise<GameWithPlayers | null> {
    const revision = { from: current.game, to };
    let saved: GameWithPlayers | null = null;
    if (isEnding(revision)) {
      saved = await this.endWithOthers(revision);
    } else if (await this.saveWithOthers(revision)) {
      saved = to.guestId === current.game.guestId ? { ...current, game: to } : await this.withNewGuest(to);
    }
    if (saved) this.announce(saved);
    return saved;
  }

  private async withNewGuest(game: GameState): Promise<GameWithPlayers> {
    const [joined] = (await withPlayers(this.database, [game])) as [GameWithPlayers];
    this.cache.put(joined);
    return joined;
  }
}

/** Does what arrives together in one go. If that fails, each is tried alone, so that one bad game harms no other. */
function together<Item, Result>(
  run: (items: readonly Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const withOthers = batched(run);
  return (item) =>
    withOthers(item).catch(async (error: unknown) => {
      if (error instanceof Outage) throw error;
      return (await run([item]))[0] as Result;
    });
}
