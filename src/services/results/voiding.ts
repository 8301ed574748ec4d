import { uniq } from 'es-toolkit';
import { lockCountedGames } from '@/db/results/voiding';
import { voidResult } from '@/lib/game/leave';
import { usersOf } from '@/lib/game/state';
import type { Dependencies } from '../dependencies';
import type { GameStore } from '../games/store';
import type { Results } from './results';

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
