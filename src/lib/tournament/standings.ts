import { countBy } from 'es-toolkit';
import { FORMATS } from './formats';
import type { TableRow } from './formats/format';
import { type Entrant, fieldOf, latestMatches, type TournamentState } from './state';

export interface Standings {
  /** The field, best first; before the start, in the order of joining. */
  table: TableRow[];
  /** The field and the latecomers. */
  byUser: ReadonlyMap<number, TableRow>;
}

export function standingsOf(tournament: TournamentState): Standings {
  const latest = latestMatches(tournament);
  const rowOf = (entrant: Entrant): TableRow => ({
    ...entrant,
    rank: null,
    out: entrant.status !== 'ENTERED',
    fans: 0,
    cheersFor: null,
    match: latest.get(entrant.userId) ?? null,
  });
  const field = fieldOf(tournament).map(rowOf);
  const ranked = tournament.stage === 0 ? field : FORMATS[tournament.format].rank(tournament, field);

  const followed = new Map(ranked.map(({ userId, out, cheersFor }) => [userId, out ? cheersFor : userId]));
  const latecomers = tournament.entrants
    .filter(({ status }) => status === 'LATE')
    .map((late) => ({ ...rowOf(late), cheersFor: late.fanOf && (followed.get(late.fanOf) ?? null) }));
  const fans = countBy([...ranked, ...latecomers], ({ cheersFor }) => String(cheersFor));
  const table = ranked.map((row) => ({ ...row, fans: fans[row.userId] ?? 0 }));
  return { table, byUser: new Map([...table, ...latecomers].map((row) => [row.userId, row])) };
}

/** Null until it has finished, and if first place is empty or shared. */
export function championOf(
  { status }: TournamentState,
  { table: [first, second] }: Standings,
): number | null {
  return status === 'FINISHED' && first?.rank === 1 && second?.rank !== 1 ? first.userId : null;
}
