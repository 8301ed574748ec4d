import { type Game, PUBLIC } from '@/entities/game';
import type { GameFormat, GameStatus, GameWithPlayers } from '@/lib/game/state';
import { isMember } from '../clubs/members';
import { indexDirection, type Slice } from '../core/keyset';
import type { Sql } from '../core/sql';
import { withPlayers } from './read';
import { stateOf } from './row';

export interface GameFilter extends Slice<number> {
  statuses: readonly GameStatus[];
  formats: readonly GameFormat[];
  viewerId: number | null;
}

export type ListedGame = GameWithPlayers & { position: number };

const SEATS = ['host_id', 'guest_id'];

/** Besides the public games, a viewer's lists show their own, unless those are of a club that they have left. */
function shownTo(viewerId: string): string {
  return `(${PUBLIC} OR (${viewerId} IN (host_id, guest_id) AND (club_id IS NULL OR ${isMember('games.club_id', viewerId)})))`;
}

/** For a statement that gives whole rows of `games`. */
async function listed(sql: Sql, statement: string, values: unknown[]): Promise<ListedGame[]> {
  const rows = await sql.rows<Game>(statement, values);
  const games = await withPlayers(sql, rows.map(stateOf));
  return games.map((entry, index) => ({ ...entry, position: Number(rows[index]?.position) }));
}

function unionOf(sources: string[]): string {
  return sources.map((source) => `(${source})`).join(' UNION ALL ');
}

/** Lists run from the newest game down. */
function nearest({ backwards }: GameFilter): string {
  const { past, order } = indexDirection(!backwards);
  return `position ${past} $4 ORDER BY position ${order} LIMIT $5`;
}

/** Each source is one short walk along an index for each wanted status; the nearest of them all make the page. */
function nearestOf(
  sql: Sql,
  sources: string[],
  filter: GameFilter,
  ...values: unknown[]
): Promise<ListedGame[]> {
  return listed(
    sql,
    `SELECT games.* FROM unnest($1::text[]) AS wanted, LATERAL (${unionOf(sources)}) AS games WHERE ${nearest(filter)}`,
    [filter.statuses, filter.formats, filter.viewerId, filter.from, filter.limit, ...values],
  );
}

function gamesOf(userId: string, condition: string, filter: GameFilter): string[] {
  return SEATS.map(
    (seat) =>
      `SELECT * FROM games
       WHERE ${seat} = ${userId} AND status = wanted AND format = ANY($2) AND ${condition} AND ${nearest(filter)}`,
  );
}

export function listAllGames(sql: Sql, filter: GameFilter): Promise<ListedGame[]> {
  const everyones = `SELECT games.* FROM unnest($2::text[]) AS wanted_format, LATERAL (
    SELECT * FROM games WHERE ${PUBLIC} AND status = wanted AND format = wanted_format AND ${nearest(filter)}) AS games`;
  return nearestOf(sql, [everyones, ...gamesOf('$3', `wanted = 'WAITING' AND NOT listed`, filter)], filter);
}

export function listUserGames(sql: Sql, userId: number, filter: GameFilter): Promise<ListedGame[]> {
  return nearestOf(sql, gamesOf('$6', shownTo('$3'), filter), filter, userId);
}

/** A user's finished games, from the one that ended last. */
export function listPastGames(
  sql: Sql,
  userId: number,
  viewerId: number | null,
  { from: [endTime, position], backwards, limit }: Slice<[endTime: number, position: number]>,
): Promise<ListedGame[]> {
  const { past, order } = indexDirection(!backwards);
  const nearestFirst = `ORDER BY ended_at ${order}, position ${order} LIMIT $4`;
  const sources = SEATS.map(
    (seat) =>
      `SELECT * FROM games WHERE ${seat} = $1 AND status = 'FINISHED' AND ${shownTo('$5')}
       AND (ended_at, position) ${past} ($2, $3) ${nearestFirst}`,
  );
  const values = [userId, new Date(endTime), position, limit, viewerId];
  return listed(sql, `${unionOf(sources)} ${nearestFirst}`, values);
}
