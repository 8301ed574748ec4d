import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Sql } from '@/db/core/sql';
import { findChain } from '@/db/games/house';
import { type Cpu, createCpu } from '@/lib/cpu';
import { ROUNDS_REMEMBERED } from '@/lib/cpu/memory';
import { seatOf } from '@/lib/game/state';
import { revealedIn, type SeenRound, type Sight, sightOf } from '@/lib/house/sight';
import { MINUTE } from '@/lib/time';
import type { Weapon } from '@/lib/weapons';
import type { Turn } from '../server-players';

interface Mind {
  cpu: Cpu;
  learnt: Sight;
}

/** How many rounds are learnt at a time, which takes about a millisecond. */
const ROUNDS_A_TURN = 3;

/** The Mind reader's memory of each game in hand. It is only a cache of the stored rounds. */
export class Minds {
  // The time limit is for games whose end this node did not hear of.
  private readonly byGame = new LRUCache<string, Mind>({ max: 1000, ttl: 5 * MINUTE, ttlAutopurge: true });
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: Sql,
    private readonly random: () => number,
  ) {}

  get size(): number {
    return this.byGame.size;
  }

  async choose(turn: Turn): Promise<Weapon> {
    const { game, sight } = turn;
    const known = this.byGame.get(game.id);
    // The cache is good only if the stored rounds begin with those that it has learnt.
    const holds =
      known && sight.own.startsWith(known.learnt.own) && sight.opponent.startsWith(known.learnt.opponent);
    const cpu = holds ? known.cpu : createCpu('adaptive', this.random);
    await this.learn(cpu, holds ? revealedIn(sight, known.learnt.opponent.length) : await this.recall(turn));
    this.byGame.set(game.id, { cpu, learnt: sight });
    return cpu.choose();
  }

  forget(gameId: string): void {
    this.byGame.delete(gameId);
  }

  private async recall({ game: { rematchOf }, playerId, sight }: Turn): Promise<SeenRound[]> {
    const wanted = ROUNDS_REMEMBERED - sight.opponent.length;
    const earlier = rematchOf && wanted > 0 ? await findChain(this.database, rematchOf, wanted) : [];
    const sights = [...earlier.map((game) => sightOf(game, seatOf(game, playerId) ?? 1)), sight];
    return sights.flatMap((seen) => revealedIn(seen)).slice(-ROUNDS_REMEMBERED);
  }

  /** Only one game learns in each turn of the event loop, so that other games' moves are not held up. */
  private async learn(cpu: Cpu, rounds: SeenRound[]): Promise<void> {
    for (const few of chunk(rounds, ROUNDS_A_TURN)) {
      await (this.lastTurn = this.lastTurn.then(() => nextTurn()));
      for (const { own, opponent } of few) if (own && opponent) cpu.observe(own, opponent);
    }
  }
}
