import { difference, uniq } from 'es-toolkit';
import type { Sql } from '@/db/core/sql';
import { lockCountedGames } from '@/db/results/voiding';
import { findUsers, lockUsers } from '@/db/users/users';
import { voidResult } from '@/lib/game/leave';
import { type EndedGame, type FinishedGame, usersOf } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';
import type { Dependencies } from '../dependencies';
import type { EndingRecorder, Ledger } from '../games/endings';
import type { GameStore } from '../games/store';
import type { Recount, Result, Step } from './step';

export interface Steps {
  /** For games that count, in this order. The step whose rows are most in demand goes last, to hold them briefly. */
  counted: readonly Step[];
  /** For every ending. */
  always: readonly Step[];
}

function counts(game: EndedGame): game is FinishedGame {
  return game.status === 'FINISHED' && !game.friendly;
}

/** Runs the steps for every game that ends, in two round trips however many games there are. */
export class Results implements EndingRecorder {
  constructor(private readonly steps: Steps) {}

  async open(sql: Sql, candidates: readonly EndedGame[]): Promise<Ledger> {
    const countedGames = candidates.filter(counts);
    const lockedIds = uniq(countedGames.flatMap(usersOf));
    const { always, counted } = this.steps;
    const [locked, others, ...steps] = await Promise.all([
      countedGames.length > 0 ? lockUsers(sql, lockedIds) : null,
      findUsers(sql, difference(uniq(candidates.flatMap(usersOf)), lockedIds)),
      ...[...always, ...(countedGames.length > 0 ? counted : [])].map(async (step) =>
        step.open(sql, countedGames),
      ),
    ]);
    const stored = (id: number): Profile => (locked && lockedIds.includes(id) ? locked(id) : others(id));

    // One result after another, as a user may be in several.
    const updated = new Map<number, Profile>();
    const userOf = (id: number): Profile => updated.get(id) ?? stored(id);
    const games: EndedGame[] = [];
    const results: Result[] = [];

    function count(game: FinishedGame): FinishedGame {
      const fresh: Result = { game, players: [userOf(game.hostId), userOf(game.guestId)], rated: true };
      const result = steps.reduce((sofar, step) => step.add?.(sofar) ?? sofar, fresh);
      for (const player of result.players) updated.set(player.id, player);
      results.push(result);
      return result.game;
    }

    return {
      userOf,
      enter(game) {
        const entered = counts(game) ? count(game) : game;
        games.push(entered);
        return entered;
      },
      save() {
        const [before, after] = [[...updated.keys()].map(stored), [...updated.values()]];
        return Promise.all(steps.map(async (step) => step.save?.({ games, results, before, after, userOf })));
      },
    };
  }

  async recount(sql: Sql, voided: readonly FinishedGame[], offenderId: number): Promise<void> {
    const { always, counted } = this.steps;
    const ids = uniq(voided.flatMap(usersOf));
    const before = ids.map(await lockUsers(sql, ids));
    const recount: Recount = { voided: voided.filter(counts), offenderId, before, after: before };
    for (const step of always) await step.recount?.(sql, { ...recount, voided });
    for (const step of counted) await step.recount?.(sql, recount);
  }
}

/** Few enough that the opponents' games wait only a moment for their locks. */
const GAMES_AT_ONCE = 200;

/** Takes a player's games out of the records. Each batch leaves them whole, so it can be cut short and run again. */
export class Voiding {
  constructor(
    private readonly deps: Dependencies,
    private readonly store: GameStore,
    private readonly results: Results,
  ) {}

  /** Gives how many were voided. */
  async voidGamesOf(userId: number): Promise<number> {
    const { clock, events } = this.deps;
    const now = clock();
    for (let count = 0; ;) {
      const { result: games } = await this.store.transaction(async (transaction) => {
        const batch = await lockCountedGames(transaction.sql, userId, now, GAMES_AT_ONCE);
        await Promise.all(batch.map((game) => transaction.update(game, () => voidResult(game))));
        if (batch.length > 0) await this.results.recount(transaction.sql, batch, userId);
        return batch;
      });
      if (games.length === 0) return count;
      count += games.length;
      for (const id of uniq(games.flatMap(usersOf))) events.publish({ kind: 'userChanged', payload: id });
    }
  }
}
