import { differenceBy, identity } from 'es-toolkit';
import { queuePost } from '@/db/clubs/chats';
import { KeyedQueue } from '@/db/core/keyed-queue';
import type { Sql } from '@/db/core/sql';
import { findEndedAmong, lockGames } from '@/db/games/read';
import { findDueCodes, findGameIdsIn, lockTournament } from '@/db/tournaments/read';
import { saveTournament } from '@/db/tournaments/write';
import { fixtureGame, hideRemoved } from '@/lib/game/fixture';
import { withdraw } from '@/lib/game/leave';
import { type GameState, hasEnded, usersOf } from '@/lib/game/state';
import { callOff } from '@/lib/game/transitions';
import { Refusal } from '@/lib/refusal';
import { perSeat } from '@/lib/seats';
import { advance, takeResults } from '@/lib/tournament/advance';
import { bellHasRung, tick } from '@/lib/tournament/clock';
import type { World } from '@/lib/tournament/formats/format';
import { resultOf } from '@/lib/tournament/results';
import {
  entrantOf,
  gamesUnderWay,
  isUnderWay,
  playersOf,
  presentIn,
  type TournamentState,
} from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { newGameBase } from '../games/game-id';
import type { GameStore, GameTransaction } from '../games/store';
import type { RankedTournament, TournamentCache } from './cache';

export type Rule = (
  tournament: TournamentState,
  world: World,
  sql: Sql,
) => TournamentState | Promise<TournamentState>;

/**
 * The one write path for tournaments. Under a tournament's lock it applies a rule, takes in results and makes the
 * games that are due. A game's end waits for none of this: the next sweep finds it, along with all others.
 */
export class Director {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly deps: Dependencies,
    private readonly cache: TournamentCache,
    private readonly games: GameStore,
  ) {
    deps.jobs.every(500, 'tournaments', () => this.sweep());
  }

  change(code: string, rule: Rule): Promise<RankedTournament> {
    return this.queue.run(code, async () => {
      const { result } = await this.games.transaction((transaction) => this.apply(transaction, code, rule));
      const [before, to] = result;
      return to === before.state ? before : this.cache.keep(to);
    });
  }

  async sweep(): Promise<void> {
    const { database, clock, log } = this.deps;
    const advanceOne = (code: string): Promise<unknown> =>
      this.change(code, identity).catch((error: unknown) => {
        // After an outage the next sweep finds it again.
        if (!(error instanceof Refusal)) log.error({ err: error, code }, 'A tournament failed to advance');
      });
    await Promise.all((await findDueCodes(database, clock())).map(advanceOne));
  }

  private async apply(
    transaction: GameTransaction,
    code: string,
    rule: Rule,
  ): Promise<[RankedTournament, TournamentState]> {
    const { sql } = transaction;
    const before = (await this.cache.at(sql, await lockTournament(sql, code))).get(code) as RankedTournament;
    const [from, now] = [before.state, this.deps.clock()];
    const world = { now, newGameId: () => newGameBase(this.deps, now).id };

    const ruled = await rule(tick(from, now, this.deps.database.availableSince), world, sql);
    await updateGames(transaction, from, ruled, now);
    const ended = await findEndedAmong(sql, gamesUnderWay(ruled.matches));
    const results = new Map(ended.map((game) => [game.id, resultOf(game)]));
    const advanced = advance(takeResults(ruled, results, now), world);
    if (advanced === from) return [before, from];

    const to = { ...advanced, version: from.version + 1 };
    const made = differenceBy(to.matches.filter(isUnderWay), from.matches, ({ gameId }) => gameId);
    const games = made.map(({ gameId: id, firstId: hostId, secondId: guestId }) => {
      const entrants = perSeat((seat) => entrantOf(to, seat === 0 ? hostId : guestId));
      const serverSeats = perSeat((seat) => Boolean(entrants[seat]?.isServerPlayer));
      const groupNames = perSeat((seat) => entrants[seat]?.name ?? null);
      const parties = { hostId, guestId, serverSeats, groupNames, friendly: to.friendly, clubId: to.clubId };
      return fixtureGame({ ...newGameBase(this.deps, now), id, ...parties }, to);
    });
    if (games.length > 0) await transaction.insert(games);
    await saveTournament(sql, from, to);
    if (to.clubId && to.status === 'FINISHED' && from.status !== 'FINISHED')
      await queuePost(sql, { clubId: to.clubId, kind: 'CHAMPION', subject: code, dueAt: now });
    return [before, to];
  }
}

/**
 * Ends the games of those who have left, those that have not begun by the bell, and all in a cancelled tournament.
 * It also hides the name of someone just removed in all their games.
 */
async function updateGames(
  transaction: GameTransaction,
  from: TournamentState,
  to: TournamentState,
  now: Date,
): Promise<void> {
  const { sql } = transaction;
  const present = presentIn(to);
  const cancelled = to.status === 'CANCELLED';
  const toEnd = to.matches.filter(
    (match) => cancelled || bellHasRung(to) || playersOf(match).some((id) => !present.has(id)),
  );
  const end = (game: GameState): GameState => {
    if (hasEnded(game)) return game;
    const leaverId = usersOf(game).find((id) => !present.has(id));
    if (leaverId !== undefined) return withdraw(game, leaverId, now);
    return cancelled || game.status === 'WAITING' ? callOff(game, null, now) : game;
  };
  const removedId = to.entrants.find(
    ({ userId, status }) => status === 'REMOVED' && entrantOf(from, userId)?.status !== 'REMOVED',
  )?.userId;
  const toHide = removedId === undefined ? [] : await findGameIdsIn(sql, to.code, removedId);
  for (const game of await lockGames(sql, [...gamesUnderWay(toEnd), ...toHide]))
    await transaction.update(game, () => end(removedId === undefined ? game : hideRemoved(game, removedId)));
}
