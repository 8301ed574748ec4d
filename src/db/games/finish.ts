import { uniq } from 'es-toolkit';
import { revealedRounds } from '@/lib/game/moves';
import type { GameState, GameWithPlayers } from '@/lib/game/state';
import { type Profile, withResult } from '@/lib/profile';
import { RATED_GAMES_A_DAY } from '@/lib/rating';
import { otherSeat, type Pair, perSeat } from '@/lib/seats';
import { insertRatingPoints } from '../results/rating-points';
import { Rivalries } from '../results/rivalries';
import type { Sql } from '../core/sql';
import { shiftStandings } from '../rankings/standings';
import { lockUsers, saveRecords } from '../users/users';
import { lockVersions } from './read';
import { type Revision, saveGames } from './write';

/** A finished game has both its players and an end. */
type Finished = GameState & { guestId: number; endedAt: Date };

interface Result extends Revision {
  to: Finished;
  players: Pair<Profile>;
}

function idsOf({ hostId, guestId }: Finished): Pair<number> {
  return [hostId, guestId];
}

/**
 * Saves the changes that finish games together with the players' totals, ratings and ranks, in the same few
 * statements however many there are. Needs a transaction. Null for a game that someone else changed first.
 */
export async function finishGames(
  sql: Sql,
  revisions: readonly Revision[],
): Promise<(GameWithPlayers | null)[]> {
  // Statements that are sent together run in order, and spare a busy node a turn of its event loop each.
  const pairs = revisions.map(({ to }) => idsOf(to as Finished));
  const [versions, stored, rivalries] = await Promise.all([
    lockVersions(
      sql,
      revisions.map(({ from }) => from.id),
    ),
    lockUsers(sql, uniq(pairs.flat())),
    Rivalries.read(sql, pairs),
  ]);
  const endings = revisions
    .filter(({ from }) => versions.get(from.id) === from.version)
    .map(({ from, to }) => ({ from, to: to as Finished }));

  // One after another, as a user may be in several.
  const updated = new Map<number, Profile>();
  const latest = (id: number): Profile => updated.get(id) ?? stored(id);
  const results = endings.map(({ from, to }): Result => {
    const result = score(
      to,
      perSeat((seat) => latest(idsOf(to)[seat])),
      rivalries,
    );
    for (const player of result.players) updated.set(player.id, player);
    return { from, ...result };
  });

  const userIds = [...updated.keys()];
  const ratingPoints = results.flatMap(({ to, players }) =>
    to.ratingChanges ? players.map((player) => ({ player, at: to.endedAt })) : [],
  );
  await Promise.all([
    saveGames(sql, results),
    saveRecords(sql, userIds.map(latest)),
    insertRatingPoints(sql, ratingPoints),
    rivalries.save(sql),
    shiftStandings(sql, userIds.map(stored), userIds.map(latest)),
  ]);

  const games = new Map(results.map(({ to }) => [to.id, to]));
  return revisions.map(({ from }) => {
    const game = games.get(from.id);
    return game ? { game, host: latest(game.hostId), guest: latest(game.guestId) } : null;
  });
}

function score(game: Finished, old: Pair<Profile>, rivalries: Rivalries): Omit<Result, 'from'> {
  const { winnerSeat, endedAt } = game;
  const gamesToday = rivalries.count(idsOf(game), winnerSeat === null ? null : old[winnerSeat].id, endedAt);
  const rated = gamesToday <= RATED_GAMES_A_DAY;
  const rounds = revealedRounds(game);
  const players = perSeat((seat) =>
    withResult(old[seat], {
      seat,
      winnerSeat,
      rounds,
      endedAt,
      ratedAgainst: rated ? old[otherSeat(seat)] : null,
    }),
  );
  const ratingChanges = perSeat((seat) => Math.round(players[seat].rating) - Math.round(old[seat].rating));
  return { to: { ...game, ratingChanges: rated ? ratingChanges : null }, players };
}
