import type { Game } from '@/entities/game';
import type { GameFormat, GameStatus, GameWithPlayers } from '@/lib/game/state';
import type { Sql } from '../core/sql';
import { withPlayers } from './read';
import { stateOf } from './row';

export interface GameFilter {
  statuses: readonly GameStatus[];
  formats: readonly GameFormat[];
  viewerId: number | null;
  beforePosition: number;
  limit: number;
}

export type ListedGame = GameWithPlayers & { position: number };

/** The id of an unlisted waiting game is its invitation, so lists show it only to those in it. */
const PUBLIC = `(listed OR status <> 'WAITING')`;
const NEWEST = 'AND position < $4 ORDER BY position DESC LIMIT $5';

/** Each source is one short walk down an index for each wanted status; the newest of them all make the page. */
async function newestOf(
  sql: Sql,
  sources: string[],
  filter: GameFilter,
  ...values: unknown[]
): Promise<ListedGame[]> {
  const rows = await sql.rows<Game>(
    `SELECT games.* FROM unnest($1::text[]) AS wanted, LATERAL (${sources.map((source) => `(${source})`).join(' UNION ALL ')}) AS games
     ORDER BY position DESC LIMIT $5`,
    [filter.statuses, filter.formats, filter.viewerId, filter.beforePosition, filter.limit, ...values],
  );
  const games = await withPlayers(sql, rows.map(stateOf));
  return games.map((entry, index) => ({ ...entry, position: Number(rows[index]?.position) }));
}

function gamesOf(userId: string, condition: string): string[] {
  return ['host_id', 'guest_id'].map(
    (seat) =>
      `SELECT * FROM games WHERE ${seat} = ${userId} AND status = wanted AND format = ANY($2) AND ${condition} ${NEWEST}`,
  );
}

export function listAllGames(sql: Sql, filter: GameFilter): Promise<ListedGame[]> {
  const everyones = `SELECT games.* FROM unnest($2::text[]) AS wanted_format, LATERAL (
    SELECT * FROM games WHERE ${PUBLIC} AND status = wanted AND format = wanted_format ${NEWEST}) AS games`;
  return newestOf(sql, [everyones, ...gamesOf('$3', `wanted = 'WAITING' AND NOT listed`)], filter);
}

export function listUserGames(sql: Sql, userId: number, filter: GameFilter): Promise<ListedGame[]> {
  return newestOf(sql, gamesOf('$6', `(${PUBLIC} OR $3 IN (host_id, guest_id))`), filter, userId);
}
