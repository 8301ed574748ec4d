import { addToPeriods, type Gain } from '@/db/rankings/periods';
import { shiftStandings } from '@/db/rankings/standings';
import type { Calendar } from '@/lib/calendar';
import type { Result, Step } from '../results/step';
import type { RankingUpkeep } from './upkeep';

/** The tables of days, weeks and months. */
export function periods(calendar: Calendar, upkeep: RankingUpkeep): Step {
  const gainsOf = ({ game: { endedAt, winnerSeat }, players }: Result): Gain[] =>
    calendar.idsAt(endedAt).flatMap((period) =>
      players.map(({ id }, seat) => ({
        userId: id,
        period,
        wins: Number(winnerSeat === seat),
        losses: Number(winnerSeat === 1 - seat),
        draws: Number(winnerSeat === null),
      })),
    );
  return {
    open: (sql) => ({ save: ({ results }) => addToPeriods(sql, results.flatMap(gainsOf)) }),
    recount: (sql, { after }) =>
      upkeep.recount(
        sql,
        after.map(({ id }) => id),
      ),
  };
}

/** The all-time tables. */
export const ranks: Step = {
  open: (sql) => ({ save: ({ before, after }) => shiftStandings(sql, before, after) }),
  recount: (sql, { before, after }) => shiftStandings(sql, before, after),
};
