import { In } from 'typeorm';
import { Tournament } from '@/entities/tournament';
import type { TournamentState } from '@/lib/tournament/state';
import type { Sql } from '../core/sql';

type TournamentVersion = Pick<Tournament, 'code' | 'version'>;

const UNFINISHED = `status IN ('OPEN', 'RUNNING')`;

/** One statement, so that the three tables agree. */
export function findTournaments(sql: Sql, codes: readonly string[]): Promise<TournamentState[]> {
  return sql.rows(
    `SELECT *,
       to_json(ARRAY(
         SELECT json_build_object('userId', user_id, 'position', position, 'status', entrants.status)
         FROM entrants WHERE tournament_code = code ORDER BY position, user_id
       )) AS entrants,
       to_json(ARRAY(
         SELECT json_build_object('stage', matches.stage, 'slot', slot, 'firstId', first_id, 'secondId', second_id,
           'gameId', game_id, 'outcome', outcome, 'winnerId', winner_id, 'scores', scores, 'forfeits', forfeits)
         FROM matches WHERE tournament_code = code ORDER BY matches.stage, slot
       )) AS matches
     FROM tournaments WHERE code = ANY($1)`,
    [codes],
  );
}

export function findTournamentVersions(sql: Sql, codes: readonly string[]): Promise<TournamentVersion[]> {
  return sql.orm((manager) =>
    manager.find(Tournament, { select: { code: true, version: true }, where: { code: In(codes) } }),
  );
}

export function lockTournament(sql: Sql, code: string): Promise<TournamentVersion[]> {
  return sql.rows('SELECT code, version FROM tournaments WHERE code = $1 FOR NO KEY UPDATE', [code]);
}

export function countUnfinishedHosted(sql: Sql, hostId: number): Promise<number> {
  return sql.orm((manager) => manager.countBy(Tournament, { hostId, status: In(['OPEN', 'RUNNING']) }));
}

async function codesFrom(sql: Sql, statement: string, values: unknown[]): Promise<string[]> {
  return (await sql.rows<{ code: string }>(statement, values)).map(({ code }) => code);
}

/** Those whose deadline has come, or that have a result to take in. */
export function findDueCodes(sql: Sql, now: Date): Promise<string[]> {
  return codesFrom(
    sql,
    `SELECT code FROM tournaments WHERE ${UNFINISHED} AND due_at <= $1
     UNION SELECT code FROM tournaments WHERE status = 'RUNNING' AND EXISTS (
       SELECT FROM matches WHERE tournament_code = code AND matches.stage = tournaments.stage AND outcome IS NULL
         AND (SELECT ended_at FROM games WHERE id = game_id) IS NOT NULL)`,
    [now],
  );
}

const OF_USER = `code IN (
  SELECT code FROM tournaments WHERE host_id = $1
  UNION SELECT tournament_code FROM entrants WHERE user_id = $1 AND entrants.status IN ('ENTERED', 'LEFT'))`;

/** What a user hosts or has entered: the unfinished first, and then the newest. */
export function findCodesOf(sql: Sql, userId: number, limit: number): Promise<string[]> {
  return codesFrom(
    sql,
    `SELECT code FROM tournaments WHERE ${OF_USER} ORDER BY ${UNFINISHED} DESC, created_at DESC, code LIMIT $2`,
    [userId, limit],
  );
}

export function findUnfinishedCodesOf(sql: Sql, userId: number): Promise<string[]> {
  return codesFrom(sql, `SELECT code FROM tournaments WHERE ${OF_USER} AND ${UNFINISHED}`, [userId]);
}
