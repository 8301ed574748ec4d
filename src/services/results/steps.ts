import { Rivalries } from '@/db/results/rivalries';
import { recountStreaks } from '@/db/results/voiding';
import { markListed, saveRecords } from '@/db/users/users';
import { revealedRounds } from '@/lib/game/moves';
import { accountsIn, type FinishedGame, isPublic, seatOf, userIn } from '@/lib/game/state';
import { type PlayedGame, type Profile, withCounts, withResult } from '@/lib/profile';
import { afterGame, FIRST_RATING, RATED_GAMES_A_DAY } from '@/lib/rating';
import { otherSeat, type Pair, perSeat, type Seat } from '@/lib/seats';
import type { Step } from './step';

function pairsIn(games: readonly FinishedGame[]): Pair<number>[] {
  return games.map(({ hostId, guestId }) => [hostId, guestId]);
}

export function winnerIdOf(game: FinishedGame): number | null {
  return game.winnerSeat === null ? null : userIn(game, game.winnerSeat);
}

function playedFrom(game: FinishedGame, seat: Seat): PlayedGame {
  return { seat, winnerSeat: game.winnerSeat, rounds: revealedRounds(game) };
}

/** Changes a user once for each of the games in which they sat. */
function overGames(
  user: Profile,
  games: readonly FinishedGame[],
  change: (user: Profile, game: FinishedGame, seat: Seat) => Profile,
): Profile {
  return games.reduce((sofar, game) => {
    const seat = seatOf(game, user.id);
    return seat === null ? sofar : change(sofar, game, seat);
  }, user);
}

/** Head-to-heads, which also say when two players have met too often to be rated. */
export const rivalries: Step = {
  async open(sql, counted) {
    const pairs = await Rivalries.read(sql, pairsIn(counted));
    return {
      add(result) {
        const { game } = result;
        const gamesToday = pairs.count([game.hostId, game.guestId], winnerIdOf(game), game.endedAt);
        return { ...result, rated: gamesToday <= RATED_GAMES_A_DAY };
      },
      save: () => pairs.save(sql),
    };
  },
  async recount(sql, { voided }) {
    const pairs = await Rivalries.read(sql, pairsIn(voided));
    for (const game of voided) pairs.takeBack([game.hostId, game.guestId], winnerIdOf(game));
    await pairs.save(sql);
  },
};

/** It changes only the profiles, which `record` then saves. */
export const rating: Step = {
  open: () => ({
    add(result) {
      const { game, players: before, rated } = result;
      if (!rated) return result;
      const players = perSeat((seat) => {
        const score = game.winnerSeat === null ? 0.5 : Number(game.winnerSeat === seat);
        return { ...before[seat], ...afterGame(before[seat], before[otherSeat(seat)], score, game.endedAt) };
      });
      const ratingChanges = perSeat(
        (seat) => Math.round(players[seat].rating) - Math.round(before[seat].rating),
      );
      return { ...result, players, game: { ...game, ratingChanges } };
    },
  }),
  recount(_, recount) {
    recount.after = recount.after.map((user) =>
      user.id === recount.offenderId
        ? { ...user, ...FIRST_RATING }
        : overGames(user, recount.voided, (sofar, { ratingChanges }, seat) => ({
            ...sofar,
            rating: sofar.rating - (ratingChanges?.[seat] ?? 0),
          })),
    );
  },
};

export const record: Step = {
  open: (sql) => ({
    add: (result) => ({
      ...result,
      players: perSeat((seat) => withResult(result.players[seat], playedFrom(result.game, seat))),
    }),
    save: ({ after }) => saveRecords(sql, after),
  }),
  async recount(sql, recount) {
    const ids = recount.after.map(({ id }) => id);
    const streaksOf = await recountStreaks(sql, ids);
    recount.after = recount.after.map((user) => ({
      ...overGames(user, recount.voided, (sofar, game, seat) =>
        withCounts(sofar, playedFrom(game, seat), -1),
      ),
      ...streaksOf(user.id),
    }));
    await saveRecords(sql, recount.after);
  },
};

/** Whoever finishes a public game can be found from then on. */
export const listPlayers: Step = {
  open: (sql) => ({
    async save({ games, userOf }) {
      const finished = games.filter((game) => game.status === 'FINISHED' && isPublic(game));
      const unlisted = finished.flatMap(accountsIn).filter((id) => !userOf(id).listed);
      if (unlisted.length > 0) await markListed(sql, unlisted);
    },
  }),
};
