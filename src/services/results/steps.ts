import { addToPeriods, type Gain } from '@/db/rankings/periods';
import { shiftStandings } from '@/db/rankings/standings';
import { insertRatingPoints } from '@/db/results/rating-points';
import { Rivalries } from '@/db/results/rivalries';
import { saveRecords } from '@/db/users/users';
import type { Calendar } from '@/lib/calendar';
import { revealedRounds } from '@/lib/game/moves';
import { withResult } from '@/lib/profile';
import { RATED_GAMES_A_DAY } from '@/lib/rating';
import { otherSeat, perSeat } from '@/lib/seats';
import type { Result, Step } from './step';

/** Head-to-heads, which also say when two players have met too often to be rated. */
export const rivalries: Step = async (sql, counting) => {
  const pairs = await Rivalries.read(
    sql,
    counting.map(({ hostId, guestId }) => [hostId, guestId]),
  );
  return {
    add(result) {
      const { hostId, guestId, winnerSeat, endedAt } = result.game;
      const winnerId = winnerSeat === null ? null : result.players[winnerSeat].id;
      return { ...result, rated: pairs.count([hostId, guestId], winnerId, endedAt) <= RATED_GAMES_A_DAY };
    },
    save: () => pairs.save(sql),
  };
};

export const record: Step = (sql) => ({
  add(result) {
    const { game, players, before, rated } = result;
    const { winnerSeat, endedAt } = game;
    const rounds = revealedRounds(game);
    return {
      ...result,
      players: perSeat((seat) =>
        withResult(players[seat], {
          seat,
          winnerSeat,
          rounds,
          endedAt,
          ratedAgainst: rated ? before[otherSeat(seat)] : null,
        }),
      ),
    };
  },
  save: ({ after }) => saveRecords(sql, after),
});

export const rating: Step = (sql) => ({
  add(result) {
    const { game, players, before, rated } = result;
    if (!rated) return result;
    const ratingChanges = perSeat(
      (seat) => Math.round(players[seat].rating) - Math.round(before[seat].rating),
    );
    return { ...result, game: { ...game, ratingChanges } };
  },
  save: ({ results }) =>
    insertRatingPoints(
      sql,
      results.flatMap(({ game, players, rated }) =>
        rated ? players.map((player) => ({ player, at: game.endedAt })) : [],
      ),
    ),
});

export function periods(calendar: Calendar): Step {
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
  return (sql) => ({ save: ({ results }) => addToPeriods(sql, results.flatMap(gainsOf)) });
}

export const ranks: Step = (sql) => ({
  save: ({ before, after }) => shiftStandings(sql, before, after),
});
