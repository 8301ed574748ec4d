import { In } from 'typeorm';
import { Match, Tournament } from '@/entities/tournaments';
import type { Entrant, Match as MatchState, TournamentState, TournamentStatus } from '@/lib/tournament/state';
import { isMember } from '../clubs/members';
import { type AgeKey, indexDirection, type Slice } from '../core/keyset';
import type { Sql } from '../core/sql';

export type TournamentVersion = Pick<Tournament, 'code' | 'version'>;

interface StoredTournament extends Tournament {
  entrants: (Omit<Entrant, 'freeAt'> & { freeAt: string | null })[];
  matches: MatchState[];
}

export const UNFINISHED = `status IN ('OPEN', 'RUNNING')`;

/** One statement, so that the three tables agree. */
export async function findTournaments(sql: Sql, codes: readonly string[]): Promise<TournamentState[]> {
  const stored = await sql.rows<StoredTournament>(
    `SELECT *,
       to_json(ARRAY(
         SELECT json_build_object('userId', user_id, 'name', entrants.name, 'position', position, 'status', entrants.status, 'score', score,
           'resting', resting, 'freeAt', free_at, 'fanOf', fan_of, 'isServerPlayer', kind <> 'ACCOUNT')
         FROM entrants JOIN users ON id = user_id WHERE tournament_code = code ORDER BY position, user_id
       )) AS entrants,
       to_json(ARRAY(
         SELECT json_build_object('stage', matches.stage, 'slot', slot, 'firstId', first_id, 'secondId', second_id,
           'gameId', game_id, 'outcome', outcome, 'winnerId', winner_id, 'scores', scores, 'forfeits', forfeits)
         FROM matches WHERE tournament_code = code AND NOT archived ORDER BY matches.stage, slot
       )) AS matches
     FROM tournaments WHERE code = ANY($1)`,
    [codes],
  );
  return stored.map(stateOf);
}

function stateOf({
  pauseCause,
  pausedSince,
  clockLeftMs,
  clockReadAt,
  ...row
}: StoredTournament): TournamentState {
  return {
    ...row,
    entrants: row.entrants.map(({ freeAt, ...rest }) => ({
      ...rest,
      freeAt: freeAt ? new Date(freeAt) : null,
    })),
    pause: pauseCause && pausedSince && { cause: pauseCause, since: pausedSince },
    clock: clockLeftMs === null ? null : clockReadAt && { leftMs: clockLeftMs, readAt: clockReadAt },
  };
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

/** Those whose time has come, or that have a result to take in. */
export async function findDueCodes(sql: Sql, now: Date): Promise<string[]> {
  const due = await sql.rows<{ code: string }>(
    `SELECT code FROM tournaments WHERE ${UNFINISHED} AND due_at <= $1
     UNION SELECT code FROM tournaments WHERE status = 'RUNNING' AND EXISTS (
       SELECT FROM matches WHERE tournament_code = code AND NOT archived AND outcome IS NULL AND forfeits[1] IS NULL
         AND (SELECT ended_at FROM games WHERE id = game_id) IS NOT NULL)`,
    [now],
  );
  return due.map(({ code }) => code);
}

/** What a user hosts or has entered: the unfinished first, and then the newest. None is of a club that they have left. */
export function findTournamentsOf(
  sql: Sql,
  userId: number,
  limit: number | null = null,
): Promise<Tournament[]> {
  return sql.rows(
    `SELECT * FROM tournaments WHERE code IN (
       SELECT code FROM tournaments WHERE host_id = $1
       UNION SELECT tournament_code FROM entrants WHERE user_id = $1 AND status IN ('ENTERED', 'LEFT', 'LATE'))
       AND (club_id IS NULL OR ${isMember('tournaments.club_id', '$1')})
     ORDER BY ${UNFINISHED} DESC, created_at DESC, code LIMIT $2`,
    [userId, limit],
  );
}

/** Which tournaments a list holds. */
export type Listing = { listed: true } | { clubId: string };

/** Newest first. */
export function findListed(
  sql: Sql,
  listing: Listing,
  statuses: readonly TournamentStatus[],
  { from: [ms, code], backwards, limit }: Slice<AgeKey>,
): Promise<Tournament[]> {
  const { past, order } = indexDirection(!backwards);
  return sql.orm((manager) =>
    manager
      .createQueryBuilder(Tournament, 'tournament')
      .where({ ...listing, status: In(statuses) })
      .andWhere(`(created_at, code) ${past} (:at, :code)`, {
        at: new Date(ms),
        code,
      })
      .orderBy({ created_at: order, code: order })
      .limit(limit)
      .getMany(),
  );
}

export function findUnfinishedInClub(sql: Sql, clubId: string): Promise<Tournament[]> {
  return sql.rows(`SELECT * FROM tournaments WHERE club_id = $1 AND ${UNFINISHED}`, [clubId]);
}

export type Announcement = Pick<Tournament, 'code' | 'name' | 'status'> & { userId: number };

/** The unfinished tournaments in each of these users' clubs, newest first. */
export function findAnnouncements(sql: Sql, userIds: readonly number[]): Promise<Announcement[]> {
  return sql.rows(
    `SELECT user_id, code, tournaments.name, status FROM tournaments JOIN members USING (club_id)
     WHERE user_id = ANY($1) AND ${UNFINISHED} ORDER BY created_at DESC, code`,
    [userIds],
  );
}

export type MatchKey = readonly [stage: number, slot: number];

export interface MatchSlice extends Slice<MatchKey> {
  code: string;
  onlyStage: number | null;
  upTo: MatchKey;
}

export function findMatches(sql: Sql, slice: MatchSlice): Promise<MatchState[]> {
  const { code, onlyStage, from, upTo, backwards, limit } = slice;
  const { past, order } = indexDirection(backwards);
  return sql.orm((manager) =>
    manager
      .createQueryBuilder(Match, 'match')
      .where({ tournamentCode: code, ...(onlyStage !== null && { stage: onlyStage }) })
      .andWhere(`(stage, slot) ${past} (:...from) AND (stage, slot) <= (:...upTo)`, { from, upTo })
      .orderBy({ stage: order, slot: order })
      .limit(limit)
      .getMany(),
  );
}

/** Replayed games too, which no match names any more. */
export async function findGameIdsIn(sql: Sql, code: string, userId: number): Promise<string[]> {
  const games = await sql.rows<{ id: string }>(
    `SELECT id FROM games WHERE (host_id = $1 OR guest_id = $1) AND fixture ->> 'tournamentCode' = $2`,
    [userId, code],
  );
  return games.map(({ id }) => id);
}
