// Where a tournament's matches meet their games.
import type { Sql } from '@/db/core/sql';
import { findEndedAmong, lockGames } from '@/db/games/read';
import type { Birth } from '@/lib/game/create';
import { fixtureGame } from '@/lib/game/fixture';
import { withdraw } from '@/lib/game/leave';
import { type GameState, hasEnded, usersOf } from '@/lib/game/state';
import { callOff } from '@/lib/game/transitions';
import { type Ending, endingOf } from '@/lib/tournament/settle';
import { awaitedGames, type Match, playersOf, type TournamentState } from '@/lib/tournament/state';
import type { GameTransaction } from '../games/store';

export async function makeGames(
  transaction: GameTransaction,
  tournament: TournamentState,
  matches: readonly Match[],
  birth: () => Birth,
): Promise<void> {
  const { friendly } = tournament;
  const games = matches.flatMap(({ gameId: id, firstId: hostId, secondId: guestId }) =>
    id === null || guestId === null
      ? []
      : fixtureGame({ ...birth(), id, hostId, guestId, friendly }, tournament),
  );
  if (games.length > 0) await transaction.insert(games);
}

export async function readEndings(sql: Sql, tournament: TournamentState): Promise<Map<string, Ending>> {
  const ids = awaitedGames(tournament);
  const ended = ids.length > 0 ? await findEndedAmong(sql, ids) : [];
  return new Map(ended.map((game) => [game.id, endingOf(game)]));
}

/** Ends the games of those who have left, or all of them if the tournament is cancelled. */
export async function endForfeitedGames(
  transaction: GameTransaction,
  { status, entrants, matches }: TournamentState,
  now: Date,
): Promise<void> {
  const gone = new Set(
    entrants.filter((entrant) => entrant.status !== 'ENTERED').map(({ userId }) => userId),
  );
  const forfeited = matches.filter(
    (match) => status === 'CANCELLED' || playersOf(match).some((id) => gone.has(id)),
  );
  const end = (game: GameState): GameState => {
    if (hasEnded(game)) return game;
    const leaverId = usersOf(game).find((id) => gone.has(id));
    return leaverId === undefined ? callOff(game, null, now) : withdraw(game, leaverId, now);
  };
  for (const game of await lockGames(transaction.sql, awaitedGames({ matches: forfeited })))
    await transaction.update(game, end);
}
