import { difference, uniq } from 'es-toolkit';
import type { Sql } from '@/db/core/sql';
import { findUsers, lockUsers } from '@/db/users/users';
import { type EndedGame, type FinishedGame, usersOf } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';
import type { Result, Step } from './step';

/** The endings of one transaction. */
export interface Ledger {
  /** Gives the game as it must be stored. Call it once for each game that really ends. */
  enter(game: EndedGame): EndedGame;
  save(): Promise<unknown>;
  userOf: (id: number) => Profile;
}

export interface Steps {
  /** For games that count, in this order. The last one's rows are the most contended, so it holds them the shortest. */
  counted: readonly Step[];
  /** For every ending. */
  always: readonly Step[];
}

function counts(game: EndedGame): game is FinishedGame {
  return game.status === 'FINISHED' && !game.friendly;
}

/** The one door for the end of a game, whatever ended it. It takes the same two round trips however many there are. */
export class Results {
  constructor(private readonly steps: Steps) {}

  /** In the transaction that stores the games, once their locks have been asked for. */
  async open(sql: Sql, candidates: readonly EndedGame[]): Promise<Ledger> {
    const counting = candidates.filter(counts);
    const countingIds = uniq(counting.flatMap(usersOf));
    const { always, counted } = this.steps;
    const [locked, others, ...steps] = await Promise.all([
      counting.length > 0 ? lockUsers(sql, countingIds) : null,
      findUsers(sql, difference(uniq(candidates.flatMap(usersOf)), countingIds)),
      ...[...always, ...(counting.length > 0 ? counted : [])].map(async (step) => step(sql, counting)),
    ]);
    const stored = (id: number): Profile => (locked && countingIds.includes(id) ? locked(id) : others(id));

    // One result after another, as a user may be in several.
    const updated = new Map<number, Profile>();
    const userOf = (id: number): Profile => updated.get(id) ?? stored(id);
    const games: EndedGame[] = [];
    const results: Result[] = [];

    function count(game: FinishedGame): FinishedGame {
      const before = [userOf(game.hostId), userOf(game.guestId)] as const;
      const fresh: Result = { game, before, players: before, rated: true };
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
        const outcome = {
          games,
          results,
          before: [...updated.keys()].map(stored),
          after: [...updated.values()],
          userOf,
        };
        return Promise.all(steps.map(async (step) => step.save?.(outcome)));
      },
    };
  }
}
