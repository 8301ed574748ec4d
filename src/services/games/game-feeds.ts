import { findUnfinishedGames, requireGame } from '@/db/games/read';
import { requireSeat } from '@/lib/game/checks';
import { weaponIn } from '@/lib/game/moves';
import type { GameWithPlayers } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import type { Profile } from '@/lib/profile';
import { otherSeat } from '@/lib/seats';
import type { Dependencies } from '../dependencies';
import { type Feed, LatestFeed } from '../live/feed';
import { parseGameId } from './game-id';
import { type Topic, Watcher, type Watchers } from './watchers';

export interface OpponentMove {
  gameId: string;
  round: number;
  opponent: Profile;
}

/** Subscriptions to games. Each listens first and reads second, so nothing falls in between. */
export class GameFeeds {
  constructor(
    private readonly deps: Dependencies,
    private readonly watchers: Watchers,
  ) {}

  async game(viewerId: number | null, gameId: string): Promise<Feed<GameView>> {
    const id = parseGameId(gameId);
    return this.views(id, viewerId, async () => [await requireGame(this.deps.database, id)]);
  }

  gamesOf(userId: number): Promise<Feed<GameView>> {
    return this.views(userId, userId, () => findUnfinishedGames(this.deps.database, userId));
  }

  async opponentMoves(userId: number, gameId: string): Promise<Feed<OpponentMove>> {
    const id = parseGameId(gameId);
    const current = await requireGame(this.deps.database, id);
    const seat = otherSeat(requireSeat(current.game, userId));
    let told = current.game.moves[seat].length;
    // Worked out from states, so a move is reported even when its own event was lost.
    return this.follow<OpponentMove>(
      id,
      async () => [await requireGame(this.deps.database, id)],
      ({ game, host, guest }, feed) => {
        const opponent = seat === 0 ? host : guest;
        while (opponent && told < game.moves[seat].length) {
          const round = (told += 1);
          if (weaponIn(game, seat, round)) feed.put(round, () => ({ gameId: id, round, opponent }));
        }
      },
    );
  }

  private views(
    topic: Topic,
    viewerId: number | null,
    snapshot: () => Promise<GameWithPlayers[]>,
  ): Promise<Feed<GameView>> {
    return this.follow<GameView>(topic, snapshot, (entry, feed) =>
      feed.put(entry.game.id, () => viewFor(entry, viewerId, this.deps.clock())),
    );
  }

  private follow<T>(
    topic: Topic,
    snapshot: () => Promise<GameWithPlayers[]>,
    onNewer: (entry: GameWithPlayers, feed: LatestFeed<T>) => void,
  ): Promise<Feed<T>> {
    const feed = new LatestFeed<T>(() => this.watchers.byTopic.remove(topic, watcher));
    const watcher = new Watcher((entry) => onNewer(entry, feed));
    this.watchers.byTopic.add(topic, watcher);
    return feed.open(async () => {
      for (const entry of await snapshot()) watcher.offer(entry, this.deps.clock());
    });
  }
}
