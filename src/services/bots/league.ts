import { hash } from 'node:crypto';
import { type Bot, countStall, listLeague, updateBot } from '@/db/bots/bots';
import {
  deleteMatchesOf,
  findBeyondBest,
  findNextMatch,
  type QueuedMatch,
  queueMatches,
  recount,
  saveResult,
} from '@/db/bots/matches';
import { lock } from '@/db/core/locks';
import type { Sql } from '@/db/core/sql';
import { LEAGUE_SIZE, MAX_STALLS, SEED_LENGTH } from '@/lib/bots/limits';
import { forfeited, outcomesFor, type PlayedMatch, tallyOutcomes } from '@/lib/bots/outcomes';
import { HOUSE } from '@/lib/house/roster';
import { perSeat, type Seat, SEATS } from '@/lib/seats';
import type { Dependencies } from '../dependencies';
import { isHosting } from './runner';

/** Who is in each league, and the playing of its queue. Joining and leaving need the league's lock. */
export class League {
  constructor(private readonly deps: Dependencies) {}

  /** One lock serves all leagues, as it is never held while a bot runs. */
  change<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.deps.database.transactionInTurn('league', async (sql) => {
      await lock(sql, 'league');
      return work(sql);
    });
  }

  /** Replaces a bot's matches with a queued one against each other bot and the house. */
  async join(sql: Sql, { userId, clubId, seed }: Pick<Bot, 'userId' | 'clubId' | 'seed'>): Promise<void> {
    const others = (await listLeague(sql, clubId)).filter((other) => other.userId !== userId);
    const opponents = [...others, ...HOUSE.map(({ id, key }) => ({ userId: id, seed: key }))];
    await deleteMatchesOf(sql, userId);
    await updateBot(sql, userId, { standing: 'PLACING', spentMs: 0 });
    await queueMatches(
      sql,
      opponents.map((opponent) => ({
        firstId: userId,
        secondId: opponent.userId,
        seed: hash('sha256', seed + opponent.seed).slice(0, SEED_LENGTH),
      })),
    );
    await recount(sql, [userId, ...others.map((other) => other.userId)]);
  }

  /** It keeps its last mean and worst result, and no longer counts in the others'. */
  async leave(
    sql: Sql,
    { userId, clubId }: Pick<Bot, 'userId' | 'clubId'>,
    standing: 'OUT' | 'SUSPENDED',
  ): Promise<void> {
    await updateBot(sql, userId, { standing, played: 0, pending: 0 });
    await deleteMatchesOf(sql, userId);
    await recount(
      sql,
      (await listLeague(sql, clubId)).map((other) => other.userId),
    );
  }

  async playQueued(stopping?: AbortSignal): Promise<void> {
    const { database } = this.deps;
    while (!stopping?.aborted) {
      const match = await findNextMatch(database);
      if (!match || !(await isHosting(database))) return;
      await this.record(match, await this.play(match));
    }
  }

  private async play(match: QueuedMatch): Promise<PlayedMatch & { spentMs: number }> {
    const { firstId, secondId, seed, sources, stalls } = match;
    const isBarred = (seat: Seat): boolean => stalls[seat] >= MAX_STALLS;
    if (SEATS.some(isBarred)) return { ...forfeited(isBarred), spentMs: 0 };

    const house = HOUSE.find(({ id }) => id === secondId);
    const contenders = perSeat((seat) =>
      seat === 1 && house ? { house: house.key } : { source: sources[seat] as string },
    );
    const played = await this.deps.botRunner.play({ contenders, seed });
    const stalled = SEATS.find((seat) => played.faults[seat]?.reason === 'BOT_TOO_SLOW');
    if (stalled !== undefined) await countStall(this.deps.database, stalled === 0 ? firstId : secondId);
    return played;
  }

  private record(
    { firstId, secondId, seed }: QueuedMatch,
    played: PlayedMatch & { spentMs: number },
  ): Promise<void> {
    const outcomes = outcomesFor(played, 0);
    const { won, lost } = tallyOutcomes(outcomes);
    return this.change(async (sql) => {
      await saveResult(
        sql,
        { firstId, secondId, seed, outcomes, net: won - lost, faults: played.faults },
        played.spentMs,
      );
      await recount(sql, [firstId, secondId]);
      for (const userId of await findBeyondBest(sql, LEAGUE_SIZE))
        await this.leave(sql, { userId, clubId: null }, 'OUT');
    });
  }
}
