import { uniq } from 'es-toolkit';
import { In } from 'typeorm';
import { Game } from '@/entities/game';
import { type EndedGame, type GameState, type GameWithPlayers, hasEnded, usersOf } from '@/lib/game/state';
import { GRACE_MS } from '@/lib/game/timing';
import { Refusal } from '@/lib/refusal';
import { before } from '@/lib/time';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';
import { findUsers, type Profiles } from '../users/users';
import { type GameRow, stateOf } from './row';

export const UNFINISHED = `status IN ('WAITING', 'ACTIVE')`;

/** The games that are in the records. */
export const COUNTED = `status = 'FINISHED' AND NOT friendly AND NOT voided`;

export function attachPlayers(game: GameState, profiles: Profiles): GameWithPlayers {
  return { game, host: profiles(game.hostId), guest: game.guestId === null ? null : profiles(game.guestId) };
}

/** One statement, however many games. */
export async function withPlayers(sql: Sql, games: GameState[]): Promise<GameWithPlayers[]> {
  const profiles = await findUsers(sql, uniq(games.flatMap(usersOf)));
  return games.map((game) => attachPlayers(game, profiles));
}

/** For a statement that gives whole rows of `games`. */
export async function selectGames(sql: Sql, statement: string, values: unknown[]): Promise<GameState[]> {
  return (await sql.rows<GameRow>(statement, values)).map(stateOf);
}

/** Oldest first. */
export async function findGames(sql: Sql, ids: readonly string[]): Promise<GameWithPlayers[]> {
  if (ids.length === 0) return [];
  const games = await selectGames(sql, 'SELECT * FROM games WHERE id = ANY($1) ORDER BY position', [ids]);
  return withPlayers(sql, games);
}

export async function findEndedAmong(sql: Sql, ids: readonly string[]): Promise<EndedGame[]> {
  const games = await selectGames(sql, `SELECT * FROM games WHERE id = ANY($1) AND NOT ${UNFINISHED}`, [ids]);
  return games.filter((game) => hasEnded(game));
}

export async function requireGame(sql: Sql, id: string): Promise<GameWithPlayers> {
  const [found] = await findGames(sql, [id]);
  if (!found) throw new Refusal('NO_SUCH_GAME');
  return found;
}

export async function lockGames(sql: Sql, ids: readonly string[]): Promise<GameState[]> {
  if (ids.length === 0) return [];
  return selectGames(sql, 'SELECT * FROM games WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE', [ids]);
}

export async function lockVersions(sql: Sql, ids: readonly string[]): Promise<Map<string, number>> {
  const locked = await sql.rows<GameVersion>(
    'SELECT id, version FROM games WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE',
    [ids],
  );
  return new Map(locked.map(({ id, version }) => [id, version]));
}

/** A user's unfinished games and invitations, oldest first. */
export async function findUnfinishedGames(sql: Sql, userId: number): Promise<GameWithPlayers[]> {
  const status = In(['WAITING', 'ACTIVE']);
  const rows = await repo(sql, Game).find({
    where: [
      { status, hostId: userId },
      { status, guestId: userId },
    ],
    relations: { host: true, guest: true },
    order: { position: 'ASC' },
  });
  return rows.map((row) => ({ game: stateOf(row), host: row.host, guest: row.guest }));
}

export type GameVersion = Pick<GameRow, 'id' | 'version' | 'status' | 'hostId' | 'guestId'>;

/** The versions of these games, and of every unfinished game of these users. */
export function findVersions(sql: Sql, gameIds: string[], userIds: number[]): Promise<GameVersion[]> {
  const select = 'SELECT id, version, status, host_id, guest_id FROM games WHERE';
  return sql.rows(
    `${select} id = ANY($1)
     UNION ${select} host_id = ANY($2) AND ${UNFINISHED}
     UNION ${select} guest_id = ANY($2) AND ${UNFINISHED}`,
    [gameIds, userIds],
  );
}

export async function findOverdueIds(sql: Sql, now: Date, limit: number): Promise<string[]> {
  const overdue = await sql.rows<{ id: string }>(
    `(SELECT id FROM games WHERE status = 'ACTIVE' AND format = 'LIVE' AND round_ends_at <= $1 LIMIT $3)
     UNION ALL (SELECT id FROM games WHERE expires_at <= $2 ORDER BY expires_at LIMIT $3)`,
    [before(now, GRACE_MS), now, limit],
  );
  return overdue.map(({ id }) => id);
}

export async function findIdsInRound(sql: Sql): Promise<string[]> {
  const games = await repo(sql, Game).find({
    select: { id: true },
    where: { status: 'ACTIVE', format: 'LIVE' },
  });
  return games.map(({ id }) => id);
}

/** The unfinished games of a club, newest first. */
export async function findClubGames(sql: Sql, clubId: string, limit?: number): Promise<GameWithPlayers[]> {
  const statement = `SELECT * FROM games WHERE club_id = $1 AND ${UNFINISHED} ORDER BY position DESC LIMIT $2`;
  return withPlayers(sql, await selectGames(sql, statement, [clubId, limit ?? null]));
}
