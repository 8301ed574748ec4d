import { difference, differenceBy, groupBy } from 'es-toolkit';
import { In } from 'typeorm';
import { Entrant, Match, Tournament } from '@/entities/tournaments';
import { dueAt } from '@/lib/tournament/advance';
import { REMOVED_TITLE } from '@/lib/tournament/limits';
import { nextCodeOf, type TournamentState } from '@/lib/tournament/state';
import type { Sql } from '../core/sql';

type Parts = Pick<TournamentState, 'entrants' | 'matches'>;

/** The columns that change in a tournament's life. */
function progressOf(tournament: TournamentState): Partial<Tournament> {
  const { version, status, stage } = tournament;
  const running = status === 'RUNNING' ? tournament : null;
  return {
    version,
    status,
    stage,
    pauseCause: running?.pause?.cause ?? null,
    pausedSince: running?.pause?.since ?? null,
    clockLeftMs: running?.clock?.leftMs ?? null,
    clockReadAt: running?.clock?.readAt ?? null,
    nextStageAt: running?.nextStageAt ?? null,
    stageRecalled: running?.stageRecalled ?? false,
    nextCode: nextCodeOf(tournament),
    dueAt: dueAt(tournament),
  };
}

export async function insertTournament(sql: Sql, tournament: TournamentState): Promise<void> {
  await sql.orm((manager) => manager.insert(Tournament, { ...tournament, ...progressOf(tournament) }));
  await saveParts(sql, { entrants: [], matches: [] }, tournament);
}

/** Needs the tournament's lock. */
export async function saveTournament(sql: Sql, from: TournamentState, to: TournamentState): Promise<void> {
  await sql.orm((manager) => manager.update(Tournament, { code: to.code }, progressOf(to)));
  await saveParts(sql, from, to);
}

/** The rules keep each entrant and match that they do not change, so the new objects are the rows to write. */
async function saveParts(sql: Sql, from: Parts, to: TournamentState): Promise<void> {
  const tournamentCode = to.code;
  const gone = differenceBy(from.entrants, to.entrants, ({ userId }) => userId).map(({ userId }) => userId);
  const entrants = difference(to.entrants, from.entrants).map((entrant) => ({ ...entrant, tournamentCode }));
  const matches = difference(to.matches, from.matches).map((match) => ({ ...match, tournamentCode }));
  const dropped = differenceBy(from.matches, to.matches, ({ stage, slot }) => `${stage} ${slot}`);
  await sql.orm(async (manager) => {
    if (gone.length > 0) await manager.delete(Entrant, { tournamentCode, userId: In(gone) });
    if (entrants.length > 0) await manager.upsert(Entrant, entrants, ['tournamentCode', 'userId']);
    if (matches.length > 0) await manager.upsert(Match, matches, ['tournamentCode', 'stage', 'slot']);
    for (const [stage, group] of Object.entries(groupBy(dropped, (match) => match.stage))) {
      const slot = In(group.map((match) => match.slot));
      await manager.update(Match, { tournamentCode, stage: Number(stage), slot }, { archived: true });
    }
  });
}

/** Play again copies a title, so it goes from each of the host's tournaments that has it. */
export async function removeTitle(sql: Sql, { hostId, name }: TournamentState): Promise<void> {
  await sql.orm((manager) =>
    manager.update(
      Tournament,
      { hostId, name },
      { name: REMOVED_TITLE, listed: false, version: () => 'version + 1' },
    ),
  );
}

/** Changes the name of one user, or of everyone, in one club's tournaments or in all. Needs a transaction. */
export async function renameEntrants(
  sql: Sql,
  { userId, clubId }: { userId: number; clubId?: string } | { userId?: number; clubId: string },
  name: string | null,
): Promise<void> {
  const isThem = '($1::int IS NULL OR user_id = $1)';
  const locked = await sql.rows<{ code: string }>(
    `SELECT code FROM tournaments WHERE ($2::text IS NULL OR club_id = $2)
       AND code IN (SELECT tournament_code FROM entrants WHERE ${isThem}) ORDER BY code FOR NO KEY UPDATE`,
    [userId ?? null, clubId ?? null],
  );
  await sql.rows(
    `WITH renamed AS (UPDATE entrants SET name = $3 WHERE tournament_code = ANY($2) AND ${isThem})
     UPDATE tournaments SET version = version + 1 WHERE code = ANY($2)`,
    [userId ?? null, locked.map(({ code }) => code), name],
  );
}

export async function removeClubTitles(sql: Sql, clubId: string): Promise<void> {
  await sql.orm((manager) =>
    manager.update(Tournament, { clubId }, { name: REMOVED_TITLE, version: () => 'version + 1' }),
  );
}
