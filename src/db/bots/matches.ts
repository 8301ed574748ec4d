import { IsNull, Not } from 'typeorm';
import { BotMatch } from '@/entities/bots';
import type { Pair } from '@/lib/seats';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

// Whatever changes matches needs a transaction that holds the league's lock.

export type MatchKey = Pick<BotMatch, 'firstId' | 'secondId' | 'seed'>;

export type Result = { [Part in keyof BotMatch]: NonNullable<BotMatch[Part]> };

export interface QueuedMatch extends MatchKey {
  /** Null for a house player. */
  sources: Pair<string | null>;
  stalls: Pair<number>;
}

export async function queueMatches(sql: Sql, matches: MatchKey[]): Promise<void> {
  await repo(sql, BotMatch).insert(matches);
}

/**
 * A match of the author whose queued matches have taken least time, so that slow bots hold up only their own author.
 * It is not leased: a match always gives the same result, and picking at random keeps nodes from playing the same one.
 */
export async function findNextMatch(sql: Sql): Promise<QueuedMatch | undefined> {
  const [match] = await sql.rows<QueuedMatch>(
    `WITH next AS (
       SELECT first_id, second_id, seed FROM bot_matches
       WHERE net IS NULL AND first_id = (
         SELECT user_id FROM hosted_bots
         WHERE standing = 'PLACING' AND EXISTS (SELECT FROM bot_matches WHERE first_id = user_id AND net IS NULL)
         ORDER BY sum(spent_ms) OVER (PARTITION BY author_id), user_id LIMIT 1)
       ORDER BY random() LIMIT 1
     )
     SELECT next.*, ARRAY[first.source, second.source] AS sources, ARRAY[first.stalls, coalesce(second.stalls, 0)] AS stalls
     FROM next JOIN hosted_bots AS first ON first.user_id = first_id
       LEFT JOIN hosted_bots AS second ON second.user_id = second_id`,
  );
  return match;
}

/** Changes nothing if the match has been played meanwhile, or one of its bots has a new version and so a new seed. */
export async function saveResult(sql: Sql, result: Result, spentMs: number): Promise<void> {
  const { firstId, secondId, seed, net, outcomes, faults } = result;
  await sql.rows(
    `WITH saved AS (
       UPDATE bot_matches SET net = $4, outcomes = $5, faults = $6
       WHERE first_id = $1 AND second_id = $2 AND seed = $3 AND net IS NULL RETURNING first_id
     )
     UPDATE hosted_bots SET spent_ms = spent_ms + $7 FROM saved WHERE user_id = first_id`,
    [firstId, secondId, seed, net, outcomes, JSON.stringify(faults), spentMs],
  );
}

export async function deleteMatchesOf(sql: Sql, botId: number): Promise<void> {
  await sql.rows('DELETE FROM bot_matches WHERE first_id = $1 OR second_id = $1', [botId]);
}

/** Brings the totals and standings of bots in a league up to date. */
export async function recount(sql: Sql, botIds: readonly number[]): Promise<void> {
  await sql.rows(
    `UPDATE hosted_bots SET (played, pending, mean_net, worst_net, standing) = (
       SELECT count(net), count(*) - count(net), avg(net), min(net),
         CASE WHEN bool_or(is_own AND net IS NULL) THEN 'PLACING' ELSE 'PLACED' END
       FROM (
         SELECT net, true AS is_own FROM bot_matches WHERE first_id = user_id
         UNION ALL SELECT -net, false FROM bot_matches WHERE second_id = user_id
       ) AS matches
     ) WHERE user_id = ANY($1) AND standing IN ('PLACING', 'PLACED')`,
    [botIds],
  );
}

/** The placed bots of the site's league that are not among its best. Of equals, the newer goes. */
export async function findBeyondBest(sql: Sql, size: number): Promise<number[]> {
  const bots = await sql.rows<{ userId: number }>(
    `SELECT user_id FROM hosted_bots WHERE is_public AND standing = 'PLACED'
     ORDER BY mean_net DESC, worst_net DESC, user_id OFFSET $1`,
    [size],
  );
  return bots.map(({ userId }) => userId);
}

export async function listResults(sql: Sql, botId: number): Promise<Result[]> {
  const net = Not(IsNull());
  const where = [
    { firstId: botId, net },
    { secondId: botId, net },
  ];
  return (await repo(sql, BotMatch).findBy(where)) as Result[];
}
