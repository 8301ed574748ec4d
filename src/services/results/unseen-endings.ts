import { groupBy, keyBy, uniq } from 'es-toolkit';
import { findGames } from '@/db/games/read';
import { deleteUnseenEndings, findUnseenEndings, insertUnseenEndings } from '@/db/results/unseen-endings';
import { leaverOf } from '@/lib/game/leave';
import { hasWalkedAway } from '@/lib/game/progress';
import { type EndedGame, type GameWithPlayers, hasEnded, usersOf } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import type { Seat } from '@/lib/seats';
import type { Dependencies } from '../dependencies';
import { parseGameId } from '../games/game-id';
import type { Feed } from '../live/feed';
import { PolledFeed } from '../live/polled-feed';
import type { Step } from './step';

export const MAX_UNSEEN_SHOWN = 20;

function endedOnPurposeBy(game: EndedGame): Seat | null {
  const seat = leaverOf(game);
  return seat !== null && hasWalkedAway(game, seat) ? null : seat;
}

/** Whoever ended the game knows of it, and a bot follows its games as they happen. */
export const keepUnseen: Step = (sql) => ({
  save: ({ games, userOf }) =>
    insertUnseenEndings(
      sql,
      games.flatMap((game) =>
        usersOf(game)
          .filter((id, seat) => seat !== endedOnPurposeBy(game) && !userOf(id).isBot && !userOf(id).deletedAt)
          .map((userId) => ({ userId, gameId: game.id, endedAt: game.endedAt })),
      ),
    ),
});

type Snapshot = (userId: number) => GameWithPlayers[];

/** Games that ended while their players looked elsewhere. They are apart from the game, so seeing one changes nobody's game. */
export class UnseenEndings {
  readonly feed: PolledFeed<Snapshot, number>;

  constructor(private readonly deps: Dependencies) {
    this.feed = new PolledFeed(
      (userIds) => this.read(uniq(userIds)),
      (snapshot, userId) =>
        snapshot(userId)
          .map(({ game }) => game.id)
          .join(),
      deps.events.followKeys((userId) => `endings-of:${userId}`),
    );
    deps.events.on('gameSaved', ({ game }) => hasEnded(game) && this.feed.hurry(usersOf(game)));
    deps.events.on('endingSeen', (userId) => this.feed.hurry([userId]));
  }

  async of(userId: number): Promise<GameView[]> {
    return this.present(await this.read([userId]), userId);
  }

  watch(userId: number): Promise<Feed<GameView[]>> {
    return this.feed.subscribe(userId, (snapshot) => this.present(snapshot, userId));
  }

  async markSeen(userId: number, gameId: string): Promise<boolean> {
    const wasUnseen = await deleteUnseenEndings(this.deps.database, { userId, gameId: parseGameId(gameId) });
    if (wasUnseen) this.deps.events.publish({ kind: 'endingSeen', payload: userId });
    return wasUnseen;
  }

  private async read(userIds: number[]): Promise<Snapshot> {
    const { database } = this.deps;
    const endings = await findUnseenEndings(database, userIds, MAX_UNSEEN_SHOWN);
    const found =
      endings.length > 0
        ? await findGames(
            database,
            endings.map(({ gameId }) => gameId),
          )
        : [];
    const games = keyBy(found, ({ game }) => game.id);
    const byUser = groupBy(endings, ({ userId }) => userId);
    return (userId) => byUser[userId]?.flatMap(({ gameId }) => games[gameId] ?? []) ?? [];
  }

  private present(snapshot: Snapshot, userId: number): GameView[] {
    return snapshot(userId).map((entry) => viewFor(entry, userId, this.deps.clock()));
  }
}
