import { groupBy, uniq } from 'es-toolkit';
import { findGames, findVersions, type GameVersion } from '@/db/games/read';
import { weaponIn } from '@/lib/game/moves';
import { type GameWithPlayers, hasEnded, requireSeat, seatOf, usersOf } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import type { Profile } from '@/lib/profile';
import { otherSeat } from '@/lib/seats';
import { before, MINUTE, SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { expandFeed, type Feed } from '../live/feed';
import { LiveQuery, type Subscriber, topicsOf } from '../live/live-query';
import { MultiMap } from '../live/multi-map';
import type { Caller } from '../users/caller';
import { type Audiences, type GameRequest, viewerIdOf } from './audiences';

export interface OpponentMove {
  gameId: string;
  round: number;
  opponent: Profile;
}

/** A game's id, or the id of a user for all of their games. */
type Topic = string | number;
type Watcher = Subscriber<Topic, GameWithPlayers>;

/** Subscriptions to games. Events carry each new state, so a watcher costs no read. */
export class GameFeeds {
  readonly live: LiveQuery<Topic, GameWithPlayers>;

  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
  ) {
    this.live = new LiveQuery<Topic, GameWithPlayers>(deps, {
      name: 'games',
      everyMs: SECOND,
      read: (watchers) => this.readMissed(watchers),
      idOf: ({ game }) => game.id,
      isNews: ({ game }, last) => game.version > last.game.version,
      channelOf: (topic) => (typeof topic === 'string' ? `game:${topic}` : `games-of:${topic}`),
    });
    deps.events.on('gameSaved', (saved) => {
      for (const topic of topicsFor(saved.game)) this.live.offer(topic, saved);
    });
  }

  async game(caller: Caller, request: GameRequest): Promise<Feed<GameView>> {
    const { game, holdsCode } = await this.audiences.requireRequested(caller, request);
    const viewerId = viewerIdOf(caller);
    const open = (): Promise<Feed<GameView>> =>
      this.live.subscribe(game.id, (entry) => viewFor(entry, viewerId, this.deps.clock(), holdsCode));
    // A player who leaves the club leaves the game too, so only a watcher needs checking.
    const watchesClub = game.clubId !== null && seatOf(game, viewerId) === null;
    return watchesClub ? this.audiences.whileMember(game.clubId, viewerId, open) : open();
  }

  gamesOf(userId: number): Promise<Feed<GameView>> {
    return this.live.subscribe(userId, (entry) => viewFor(entry, userId, this.deps.clock()));
  }

  async opponentMoves(userId: number, gameId: string): Promise<Feed<OpponentMove>> {
    const { game: start } = await this.audiences.requireGame(userId, gameId);
    const seat = otherSeat(requireSeat(start, userId));
    let round = start.moves[seat].length;
    // Moves are worked out from states, so one is reported even when its own event was lost.
    return expandFeed(
      () => this.live.subscribe(start.id, (entry) => entry),
      function* ({ game, host, guest }) {
        const opponent = seat === 0 ? host : guest;
        while (opponent && round < game.moves[seat].length) {
          round += 1;
          if (weaponIn(game, seat, round)) yield { gameId: game.id, round, opponent };
        }
      },
    );
  }

  /** Reads versions first, and whole games only where a watcher is behind. */
  private async readMissed(watchers: Watcher[]): Promise<(topic: Topic) => GameWithPlayers[]> {
    const { database } = this.deps;
    const byTopic = groupBy(watchers, ({ topic }) => topic);
    const userIds = topicsOf(watchers).filter((topic) => typeof topic === 'number');
    const gameIds = uniq(watchers.flatMap((watcher) => this.gamesFollowedBy(watcher)));
    const topicsBehind = new Map<string, Topic[]>();
    for (const game of await findVersions(database, gameIds, userIds)) {
      const topics = topicsFor(game).filter((topic) =>
        byTopic[topic]?.some((watcher) => isBehind(watcher, game)),
      );
      if (topics.length > 0) topicsBehind.set(game.id, topics);
    }
    const missed = new MultiMap<Topic, GameWithPlayers>();
    for (const entry of await findGames(database, [...topicsBehind.keys()]))
      for (const topic of topicsBehind.get(entry.game.id) ?? []) missed.add(topic, entry);
    return (topic) => [...missed.at(topic)];
  }

  private gamesFollowedBy({ topic, sent }: Watcher): string[] {
    if (typeof topic === 'string') return [topic];
    const longAgo = before(this.deps.clock(), MINUTE);
    // An ended game is remembered for a while, so that an older state that is still on its way is not sent.
    for (const [id, { game }] of sent) if (hasEnded(game) && game.endedAt < longAgo) sent.delete(id);
    return [...sent.values()].flatMap(({ game }) => (hasEnded(game) ? [] : game.id));
  }
}

function topicsFor(game: GameVersion): Topic[] {
  return [game.id, ...usersOf(game)];
}

function isBehind({ topic, sent }: Watcher, game: GameVersion): boolean {
  const last = sent.get(game.id);
  // A user is not sent an old game of theirs just because someone else is looking at it.
  return last ? game.version > last.game.version : topic === game.id || !hasEnded(game);
}
