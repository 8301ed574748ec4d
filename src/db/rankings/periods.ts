// Records within days, weeks and months. Each writer needs the users locked, and shifts the periods' standings itself.
import type { Period } from '@/lib/calendar';
import type { GameRecord } from '@/lib/ranking';
import { deleteSome } from '../core/housekeeping';
import type { Sql } from '../core/sql';
import { COUNTED } from '../games/read';
import { standingsUpsert } from './standings';

const COLUMNS = 'user_id, period, is_bot, name_key, wins, losses, draws, record_key';

const LISTED = 'deleted_at IS NULL AND NOT suspended';

/** `rankKey` for the RECORD order. */
function keyOf(wins: string, losses: string): string {
  return `CASE WHEN ${wins} + ${losses} > 0 THEN ARRAY[(${losses})::float8 / (${wins} + ${losses}), ${losses}, -(${wins})] END`;
}

export interface Gain extends GameRecord {
  userId: number;
  period: string;
}

const ADD = {
  name: 'add_to_periods',
  text: `
    WITH gains AS (
      SELECT "userId" AS user_id, period, sum(wins)::int AS won, sum(losses)::int AS lost, sum(draws)::int AS drawn
      FROM json_to_recordset($1) AS gain ("userId" int, period text, wins int, losses int, draws int) GROUP BY 1, 2
    ), saved AS (
      INSERT INTO period_records AS record (${COLUMNS})
      SELECT user_id, period, is_bot, name_key, won, lost, drawn, ${keyOf('won', 'lost')}
      FROM gains JOIN users ON id = user_id WHERE id = ANY($2) AND ${LISTED}
      ON CONFLICT (user_id, period) DO UPDATE SET wins = record.wins + excluded.wins,
        losses = record.losses + excluded.losses, draws = record.draws + excluded.draws,
        record_key = ${keyOf('record.wins + excluded.wins', 'record.losses + excluded.losses')}
      RETURNING *
    )
    ${standingsUpsert(`
      SELECT period, is_bot, move.* FROM saved JOIN gains USING (user_id, period), LATERAL (VALUES
        (${keyOf('wins - won', 'losses - lost')}, wins - won + losses - lost, -1),
        (record_key, wins + losses, 1)
      ) AS move`)}`,
};

export async function addToPeriods(sql: Sql, gains: readonly Gain[]): Promise<void> {
  await sql.rows(ADD, [JSON.stringify(gains), gains.map(({ userId }) => userId)]);
}

/** Replaces all the records of the users in $1 with `counts`, a query for rows of (user_id, period, wins, losses, draws). */
function replacing(counts: string): string {
  return `
    WITH fresh (${COLUMNS}) AS (
      SELECT user_id, period, is_bot, name_key, won, lost, drawn, ${keyOf('won', 'lost')}
      FROM (${counts}) AS counts (user_id, period, won, lost, drawn) JOIN users ON id = user_id
      WHERE id = ANY($1) AND ${LISTED}
    ), dropped AS (
      DELETE FROM period_records WHERE user_id = ANY($1) AND (user_id, period) NOT IN (SELECT user_id, period FROM fresh)
    ), saved AS (
      INSERT INTO period_records (${COLUMNS}) SELECT * FROM fresh
      ON CONFLICT (user_id, period) DO UPDATE SET (is_bot, name_key, wins, losses, draws, record_key) =
        (excluded.is_bot, excluded.name_key, excluded.wins, excluded.losses, excluded.draws, excluded.record_key)
    )
    ${standingsUpsert(`
      SELECT period, is_bot, record_key, wins + losses, -1 FROM period_records WHERE user_id = ANY($1)
      UNION ALL SELECT period, is_bot, record_key, wins + losses, 1 FROM fresh`)}`;
}

const RELABEL = replacing(
  'SELECT user_id, period, wins, losses, draws FROM period_records WHERE user_id = ANY($1)',
);

/** Makes records follow their users' kind, name and existence, without reading a game. */
export async function relabelPeriods(sql: Sql, userIds: readonly number[]): Promise<void> {
  await sql.rows(RELABEL, [userIds]);
}

const SEATED = ['host_id', 'guest_id'].map(
  (player, seat) => `
    SELECT ${player} AS user_id, winner_seat = ${seat} AS won, ended_at FROM games
    WHERE ${player} = ANY($1) AND ${COUNTED} AND ended_at >= $2`,
);

const RECOUNT = replacing(`
  SELECT user_id, period, count(*) FILTER (WHERE won)::int, count(*) FILTER (WHERE NOT won)::int,
    count(*) FILTER (WHERE won IS NULL)::int
  FROM (${SEATED.join(' UNION ALL ')}) AS played
  JOIN unnest($3::text[], $4::timestamptz[], $5::timestamptz[]) AS kept (period, starts_at, ends_at)
    ON ended_at >= starts_at AND ended_at < ends_at
  GROUP BY user_id, period`);

/** Counts these users' records afresh from their games, and drops those of any other period. */
export async function recountPeriods(
  sql: Sql,
  userIds: readonly number[],
  periods: readonly Period[],
): Promise<void> {
  const starts = periods.map(({ startsAt }) => startsAt);
  await sql.rows(RECOUNT, [
    userIds,
    new Date(Math.min(...starts.map(Number))),
    periods.map(({ id }) => id),
    starts,
    periods.map(({ endsAt }) => endsAt),
  ]);
}

/** Deletes a batch of what is stored for the periods whose ids lie from `first` up to `kept`. */
export async function purgePeriods(sql: Sql, first: string, kept: string): Promise<void> {
  // Without the order, stale statistics make PostgreSQL read the whole table for rows that are gone.
  await deleteSome(sql, 'period_records', 'period >= $1 AND period < $2 ORDER BY period', first, kept);
  await deleteSome(sql, 'standings', 'ranking >= $1 AND ranking < $2', first, kept);
}

/** The time zone in which the stored records were counted; null until they all have been. */
export async function readCountedZone(sql: Sql): Promise<string | null> {
  const [site] = await sql.rows<{ timeZone: string | null }>('SELECT time_zone FROM site');
  return site?.timeZone ?? null;
}

export async function saveCountedZone(sql: Sql, timeZone: string | null): Promise<void> {
  await sql.rows('UPDATE site SET time_zone = $1', [timeZone]);
}
