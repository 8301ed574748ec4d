import { findIdsInRound, findOverdueIds } from '@/db/games/read';
import { dueAt, expire, isDue, resume } from '@/lib/game/deadlines';
import { unlinkRematch } from '@/lib/game/rematch-link';
import { type GameState, type GameWithPlayers, houseIsIn } from '@/lib/game/state';
import { Refusal } from '@/lib/refusal';
import { MINUTE, msBetween } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { House } from './house';
import type { GameStore } from './store';

export type Action = (game: GameState, now: Date) => GameState;

/** Deadlines further off than this are left to the sweep. */
const TIMER_HORIZON_MS = 2 * MINUTE;
const SWEEP_BATCH = 500;

/** Applies actions and deadlines in the order of the server's clock. Timers give precision, the sweep certainty. */
export class Referee {
  private readonly timers = new Map<string, { due: number; timer: NodeJS.Timeout }>();
  private stopped = false;
  private resumedSince: Date | null = null;

  constructor(
    private readonly deps: Dependencies,
    private readonly store: GameStore,
    private readonly house: House,
  ) {
    deps.events.onPublished(({ kind, payload }) => kind === 'gameSaved' && this.setTimer(payload.game));
  }

  async act(id: string, action: Action): Promise<GameWithPlayers> {
    const { clock, database } = this.deps;
    // A move that arrived in time is not made late by waiting for its turn.
    const arrivedAt = clock();
    const result = await this.store.change(id, (game) => {
      const now = clock();
      const current = isDue(game, arrivedAt) ? expire(game, now, database.availableSince) : game;
      return houseIsIn(game) ? this.actWithHouse(current, action) : action(current, now);
    });
    const { status, rematchOf } = result.game;
    if (status === 'CANCELLED' && rematchOf)
      await this.store.change(rematchOf, (game) => unlinkRematch(game, id));
    return result;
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

  /** The house throws as each round opens, whether a deadline or the action opened it. */
  private async actWithHouse(game: GameState, action: Action): Promise<GameState> {
    return this.house.answer(action(await this.house.answer(game), this.deps.clock()));
  }

  /** One of several nodes cannot tell that the others were away too, so it leaves each round until its deadline. */
  private async resumeRounds(): Promise<void> {
    const { database, clock, usesRedis } = this.deps;
    const since = database.availableSince;
    if (usesRedis || since === this.resumedSince) return;
    const ids = await findIdsInRound(database);
    await Promise.allSettled(ids.map((id) => this.store.change(id, (game) => resume(game, clock(), since))));
    this.resumedSince = since;
  }

  private async enforceDeadline(id: string): Promise<void> {
    try {
      await this.act(id, (game) => game);
    } catch (error) {
      // After an outage the sweep finds it again.
      if (!(error instanceof Refusal)) this.deps.log.error({ err: error, gameId: id }, 'A deadline failed');
    }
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
