import { revealedRounds } from '@/lib/game/moves';
import type { GameWithPlayers } from '@/lib/game/state';
import { type Profile, withResult } from '@/lib/profile';
import { rankKey } from '@/lib/ranking';
import { RATED_GAMES_A_DAY } from '@/lib/rating';
import { otherSeat, type Pair, perSeat } from '@/lib/seats';
import { countRivalry } from '../rivalries';
import type { Sql } from '../sql';
import { shiftStandings } from '../standings';
import { lockUsers } from '../users';
import { type Revision, saveGames } from './write';

const SAVE_RESULTS = {
  name: 'save_results',
  text: `
    WITH next AS (
      SELECT * FROM json_to_recordset($1) AS next (
        id int, wins int, losses int, draws int, streak int, "bestStreak" int, "weaponTally" int[], rating float8,
        "ratingDeviation" float8, "ratingVolatility" float8, "recordKey" float8[], "ratingKey" float8[])
    ), points AS (
      INSERT INTO rating_points SELECT id, wins + losses + draws, $3, round(rating::numeric) FROM next WHERE $4
    )
    UPDATE users SET wins = next.wins, losses = next.losses, draws = next.draws, streak = next.streak,
      best_streak = "bestStreak", weapon_tally = "weaponTally", rating = next.rating,
      rating_deviation = "ratingDeviation", rating_volatility = "ratingVolatility",
      record_key = "recordKey", rating_key = "ratingKey"
    FROM next WHERE users.id = ANY($2) AND users.id = next.id`,
};

/**
 * Saves the change that finishes a game together with both players' totals, ratings and ranks.
 * Needs a transaction. Null, with nothing written, if someone else changed the game first.
 */
export async function finishGame(sql: Sql, { from, to }: Revision): Promise<GameWithPlayers | null> {
  const unchanged = await sql.rows('SELECT FROM games WHERE id = $1 AND version = $2 FOR NO KEY UPDATE', [
    from.id,
    from.version,
  ]);
  if (unchanged.length === 0) return null;

  const { winnerSeat } = to;
  const ids = [to.hostId, to.guestId] as Pair<number>;
  const endedAt = to.endedAt as Date;
  const profiles = await lockUsers(sql, ids);
  const gamesToday = await countRivalry(sql, ids, winnerSeat === null ? null : ids[winnerSeat], endedAt);
  const rated = gamesToday <= RATED_GAMES_A_DAY;

  const rounds = revealedRounds(to);
  const old = perSeat((seat) => profiles(ids[seat]));
  const players = perSeat((seat) =>
    withResult(old[seat], { seat, winnerSeat, rounds, ratedAgainst: rated ? old[otherSeat(seat)] : null }),
  );
  const ratingChanges = perSeat((seat) => Math.round(players[seat].rating) - Math.round(old[seat].rating));
  const game = { ...to, ratingChanges: rated ? ratingChanges : null };

  await saveGames(sql, [{ from, to: game }]);
  await sql.rows(SAVE_RESULTS, [JSON.stringify(players.map(withRankKeys)), ids, endedAt, rated]);
  await shiftStandings(sql, old, players);
  return { game, host: players[0], guest: players[1] };
}

function withRankKeys(profile: Profile): object {
  return { ...profile, recordKey: rankKey('RECORD', profile), ratingKey: rankKey('RATING', profile) };
}
