import { difference, differenceBy, omit, pick } from 'es-toolkit';
import { In } from 'typeorm';
import { Entrant } from '@/entities/entrant';
import { Match } from '@/entities/match';
import { Tournament } from '@/entities/tournament';
import type { TournamentState } from '@/lib/tournament/state';
import type { Sql } from '../core/sql';

type Parts = Pick<TournamentState, 'entrants' | 'matches'>;

export async function insertTournament(sql: Sql, tournament: TournamentState): Promise<void> {
  await sql.orm((manager) => manager.insert(Tournament, omit(tournament, ['entrants', 'matches'])));
  await saveParts(sql, { entrants: [], matches: [] }, tournament);
}

/** Needs the tournament's lock. */
export async function saveTournament(sql: Sql, from: TournamentState, to: TournamentState): Promise<void> {
  const progress = pick(to, ['version', 'status', 'stage', 'dueAt', 'nextCode']);
  await sql.orm((manager) => manager.update(Tournament, { code: to.code }, progress));
  await saveParts(sql, from, to);
}

/** The rules keep each entrant and match that they do not change, so the new objects are the rows to write. */
async function saveParts(sql: Sql, from: Parts, to: TournamentState): Promise<void> {
  const tournamentCode = to.code;
  const gone = differenceBy(from.entrants, to.entrants, ({ userId }) => userId).map(({ userId }) => userId);
  const entrants = difference(to.entrants, from.entrants).map((entrant) => ({ ...entrant, tournamentCode }));
  const matches = difference(to.matches, from.matches).map((match) => ({ ...match, tournamentCode }));
  await sql.orm(async (manager) => {
    if (gone.length > 0) await manager.delete(Entrant, { tournamentCode, userId: In(gone) });
    if (entrants.length > 0) await manager.upsert(Entrant, entrants, ['tournamentCode', 'userId']);
    if (matches.length > 0) await manager.upsert(Match, matches, ['tournamentCode', 'stage', 'slot']);
  });
}
