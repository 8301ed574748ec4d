import { uniq } from 'es-toolkit';
import type { Sql } from '@/db/core/sql';
import { shiftStandings } from '@/db/rankings/standings';
import { deleteRatingPoints, insertRatingPoints } from '@/db/results/rating-points';
import { Rivalries } from '@/db/results/rivalries';
import { markVoided, recountStreaks } from '@/db/results/voiding';
import { lockUsers, saveRecords } from '@/db/users/users';
import { revealedRounds } from '@/lib/game/moves';
import { type FinishedGame, seatOf, userIn, usersOf } from '@/lib/game/state';
import { counting, type Profile } from '@/lib/profile';
import { FIRST_RATING } from '@/lib/rating';
import type { Dependencies } from '../dependencies';
import type { RankingUpkeep } from '../rankings/upkeep';

/** Few enough that the opponents' games wait only a moment for their locks. */
const GAMES_AT_ONCE = 200;

/** Takes a player's games out of the records. Each batch leaves them whole, so it can be cut short and run again. */
export class Voiding {
  constructor(
    private readonly deps: Dependencies,
    private readonly rankings: RankingUpkeep,
  ) {}

  /** Gives how many were voided. */
  async voidGamesOf(userId: number): Promise<number> {
    const { database, clock, events } = this.deps;
    const now = clock();
    for (let voided = 0; ;) {
      const games = await database.transaction(async (sql) => {
        const batch = await markVoided(sql, userId, now, GAMES_AT_ONCE);
        if (batch.length > 0) await this.takeOut(sql, batch, userId, now);
        return batch;
      });
      if (games.length === 0) return voided;
      voided += games.length;
      for (const id of uniq(games.flatMap(usersOf))) events.publish({ kind: 'userChanged', payload: id });
    }
  }

  private async takeOut(sql: Sql, games: FinishedGame[], userId: number, at: Date): Promise<void> {
    const ids = uniq(games.flatMap(usersOf));
    const stored = await lockUsers(sql, ids);
    const streaksOf = await recountStreaks(sql, ids);
    const after = ids.map((id) => ({
      ...games.reduce(without, stored(id)),
      ...streaksOf(id),
      ...(id === userId && FIRST_RATING),
    }));
    await saveRecords(sql, after);

    await deleteRatingPoints(sql, userId);
    const moved = after.filter(({ id, rating }) => id !== userId && rating !== stored(id).rating);
    await insertRatingPoints(
      sql,
      moved.map((player) => ({ player, at })),
    );

    const rivalries = await Rivalries.read(
      sql,
      games.map(({ hostId, guestId }) => [hostId, guestId]),
    );
    for (const game of games)
      rivalries.takeBack(
        [game.hostId, game.guestId],
        game.winnerSeat === null ? null : userIn(game, game.winnerSeat),
      );
    await rivalries.save(sql);

    await this.rankings.recount(sql, ids);
    await shiftStandings(sql, ids.map(stored), after);
  }
}

function without(profile: Profile, game: FinishedGame): Profile {
  const seat = seatOf(game, profile.id);
  if (seat === null) return profile;
  return {
    ...counting(profile, { seat, winnerSeat: game.winnerSeat, rounds: revealedRounds(game) }, -1),
    rating: profile.rating - (game.ratingChanges?.[seat] ?? 0),
  };
}
