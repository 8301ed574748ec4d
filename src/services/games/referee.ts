import { chunk, identity } from 'es-toolkit';
import type { Sql } from '@/db/core/sql';
import { findIdsInRound, findOverdueIds } from '@/db/games/read';
import { findUsers } from '@/db/users/users';
import { dueAt, expire, isDue, resume } from '@/lib/game/deadlines';
import { seatOwedByServer } from '@/lib/game/moves';
import { unlinkRematch } from '@/lib/game/rematch';
import type { GameState, GameWithPlayers } from '@/lib/game/state';
import { Refusal } from '@/lib/refusal';
import { MINUTE, msBetween } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { awaitsServer, type ServerPlayers, withServerMoves } from './server-players';
import type { GameStore } from './store';

export type Action = (game: GameState, now: Date) => GameState;

/** Deadlines further off than this are left to the sweep. */
const TIMER_HORIZON_MS = 2 * MINUTE;
const SWEEP_BATCH = 500;

/** Applies actions and deadlines in the order of the server's clock. A timer fires each deadline on time, and the sweep catches any that were missed. */
export class Referee {
  private readonly timers = new Map<string, { due: number; timer: NodeJS.Timeout }>();
  private readonly thinking = new Map<string, Promise<GameWithPlayers>>();
  private stopped = false;
  private resumedSince: Date | null = null;

  constructor(
    private readonly deps: Dependencies,
    private readonly store: GameStore,
    private readonly serverPlayers: ServerPlayers,
  ) {
    deps.events.onPublished(({ kind, payload }) => {
      if (kind !== 'gameSaved') return;
      this.setTimer(payload.game);
      if (awaitsServer(payload.game)) void this.unattended(payload.game.id, this.afterServerMoves(payload));
    });
  }

  /** `arrivedAt` counts for the deadline, so a move that came in time is not made late by waiting for its turn. */
  async act(id: string, action: Action, arrivedAt = this.deps.clock()): Promise<GameWithPlayers> {
    const { clock, database } = this.deps;
    let mustWait = false;
    const saved = await this.store.change(id, (game) => {
      const now = clock();
      const current = isDue(game, arrivedAt) ? expire(game, now, database.availableSince) : game;
      // The server's throw is stored and sealed before anyone else's is taken.
      mustWait = seatOwedByServer(current) !== undefined;
      return mustWait ? current : action(current, now);
    });
    const result = awaitsServer(saved.game) ? await this.afterServerMoves(saved) : saved;
    if (mustWait) return this.act(id, action, arrivedAt);
    const { status, rematchOf } = result.game;
    if (status === 'CANCELLED' && rematchOf)
      await this.store.change(rematchOf, (game) => unlinkRematch(game, id));
    return result;
  }

  /** Gives the game once the throws that the server owes in it are stored. */
  async afterServerMoves(given: GameWithPlayers): Promise<GameWithPlayers> {
    const { id } = given.game;
    let current = given;
    while (awaitsServer(current.game)) {
      const thought = this.thinking.get(id) ?? this.think(current).finally(() => this.thinking.delete(id));
      this.thinking.set(id, thought);
      current = await thought;
    }
    return current;
  }

  /** Refuses a new game that the server's player in it cannot take. */
  async admit(sql: Sql, { hostId, guestId, serverSeats }: GameState): Promise<void> {
    if (!serverSeats[1] || guestId === null) return;
    const { kind } = (await findUsers(sql, [guestId]))(guestId);
    await this.serverPlayers[kind]?.admit?.(sql, guestId, hostId);
  }

  async sweep(): Promise<void> {
    await this.resumeRounds();
    const ids = await findOverdueIds(this.deps.database, this.deps.clock(), SWEEP_BATCH);
    await Promise.all(ids.map((id) => this.enforceDeadline(id)));
  }

  stop(): void {
    this.stopped = true;
    for (const { timer } of this.timers.values()) clearTimeout(timer);
  }

  private async think(entry: GameWithPlayers): Promise<GameWithPlayers> {
    const { id, version } = entry.game;
    const next = await withServerMoves(entry, this.serverPlayers, this.deps.clock);
    return this.store.change(id, (game) => (game.version === version ? next : game));
  }

  /** One of several nodes cannot tell that the others were away too, so it leaves each round until its deadline. */
  private async resumeRounds(): Promise<void> {
    const { database, clock, usesRedis } = this.deps;
    const since = database.availableSince;
    if (usesRedis || since === this.resumedSince) return;
    const resumeOne = (id: string): Promise<unknown> =>
      this.store.change(id, (game) => resume(game, clock(), since));
    for (const ids of chunk(await findIdsInRound(database), SWEEP_BATCH))
      await Promise.allSettled(ids.map(resumeOne));
    this.resumedSince = since;
  }

  private enforceDeadline(id: string): Promise<unknown> {
    return this.unattended(id, this.act(id, identity));
  }

  /** For work that no caller waits for. After an outage, the sweep finds the game again. */
  private unattended(gameId: string, work: Promise<unknown>): Promise<unknown> {
    return work.catch((error: unknown) => {
      if (!(error instanceof Refusal)) this.deps.log.error({ err: error, gameId }, 'A game failed to go on');
    });
  }

  private setTimer(game: GameState): void {
    const due = dueAt(game);
    const pending = this.timers.get(game.id);
    if (pending?.due === due?.getTime()) return;
    clearTimeout(pending?.timer);
    this.timers.delete(game.id);
    if (!due || this.stopped) return;
    const waitMs = msBetween(this.deps.clock(), due);
    if (waitMs > TIMER_HORIZON_MS) return;
    // Node's timers can fire a millisecond early by the wall clock.
    const timer = setTimeout(() => void this.onTimer(game.id, due), waitMs + 2);
    this.timers.set(game.id, { due: due.getTime(), timer });
  }

  private async onTimer(id: string, due: Date): Promise<void> {
    this.timers.delete(id);
    await this.enforceDeadline(id);
    this.deps.meters.deadlineEnforced(msBetween(due, this.deps.clock()));
  }
}
