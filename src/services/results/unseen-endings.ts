import { groupBy, isEqual, keyBy } from 'es-toolkit';
import { repo } from '@/db/core/repo';
import { findGames } from '@/db/games/read';
import { findUnseenEndings, insertUnseenEndings } from '@/db/results/unseen-endings';
import { UnseenEnding } from '@/entities/results';
import { leaverOf } from '@/lib/game/leave';
import { hasWalkedAway } from '@/lib/game/progress';
import { type EndedGame, type GameWithPlayers, hasEnded, usersOf } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import type { Seat } from '@/lib/seats';
import { SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { parseGameId } from '../games/game-id';
import type { Feed } from '../live/feed';
import { LiveQuery, topicsOf } from '../live/live-query';
import type { Step } from './step';

export const MAX_UNSEEN_SHOWN = 20;

function endedOnPurposeBy(game: EndedGame): Seat | null {
  const seat = leaverOf(game);
  return seat !== null && hasWalkedAway(game, seat) ? null : seat;
}

/** Notes the ending for each player, except a bot and whoever ended the game on purpose. */
export const keepUnseen: Step = {
  open: (sql) => ({
    save({ games, userOf }) {
      const endings = games.flatMap((game) =>
        usersOf(game)
          .filter((id, seat) => seat !== endedOnPurposeBy(game) && !userOf(id).isBot && !userOf(id).deletedAt)
          .map((userId) => ({ userId, gameId: game.id, endedAt: game.endedAt })),
      );
      return insertUnseenEndings(sql, endings);
    },
  }),
};

/** Games that ended while their players looked elsewhere. This is kept apart from the game, so seeing one does not change it. */
export class UnseenEndings {
  private readonly live: LiveQuery<number, GameWithPlayers[]>;

  constructor(private readonly deps: Dependencies) {
    this.live = new LiveQuery<number, GameWithPlayers[]>(deps, {
      name: 'endings',
      everyMs: 5 * SECOND,
      read: async (subscribers) => {
        const endingsOf = await this.read(topicsOf(subscribers));
        return (userId) => [endingsOf(userId)];
      },
      isNews: (games, last) => !isEqual(idsOf(games), idsOf(last)),
      channelOf: (userId) => `endings-of:${userId}`,
    });
    deps.events.on('gameSaved', ({ game }) => hasEnded(game) && this.live.wake(...usersOf(game)));
    deps.events.on('endingSeen', (userId) => this.live.wake(userId));
  }

  async of(userId: number): Promise<GameView[]> {
    return this.present((await this.read([userId]))(userId), userId);
  }

  watch(userId: number): Promise<Feed<GameView[]>> {
    return this.live.subscribe(userId, (games) => this.present(games, userId));
  }

  async markSeen(userId: number, gameId: string): Promise<boolean> {
    const { database, events } = this.deps;
    const { affected } = await repo(database, UnseenEnding).delete({ userId, gameId: parseGameId(gameId) });
    if (affected) events.publish({ kind: 'endingSeen', payload: userId });
    return Boolean(affected);
  }

  private async read(userIds: number[]): Promise<(userId: number) => GameWithPlayers[]> {
    const { database } = this.deps;
    const endings = await findUnseenEndings(database, userIds, MAX_UNSEEN_SHOWN);
    const gameIds = endings.map(({ gameId }) => gameId);
    const games = keyBy(await findGames(database, gameIds), ({ game }) => game.id);
    const byUser = groupBy(endings, ({ userId }) => userId);
    return (userId) => byUser[userId]?.flatMap(({ gameId }) => games[gameId] ?? []) ?? [];
  }

  private present(games: GameWithPlayers[], userId: number): GameView[] {
    return games.map((entry) => viewFor(entry, userId, this.deps.clock()));
  }
}

function idsOf(games: GameWithPlayers[]): string[] {
  return games.map(({ game }) => game.id);
}
