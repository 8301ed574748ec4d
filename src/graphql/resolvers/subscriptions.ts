import { identity } from 'es-toolkit';
import type { GraphQLSchema } from 'graphql';
import { Arg, Int, type PubSub, Resolver, Subscription } from 'type-graphql';
import { ENTRANTS } from '@/lib/tournament/limits';
import type { Feed } from '@/services/feeds/latest-feed';
import { MAX_UNSEEN_SHOWN } from '@/services/results/unseen-endings';
import { requirePlayer } from '@/services/users/caller';
import type { Context } from '../context';
import { FinishedGame } from '../types/finished-game';
import { Game } from '../types/game';
import { Lobby, OpponentMove } from '../types/game-reports';
import { ListSize } from '../types/list-size';
import { Match } from '../types/match';
import { Totals } from '../types/ranking';
import { Tournament } from '../types/tournament';
import { Code, GameId, Name, OptionalText } from './arguments';

type Open = (
  context: Context,
  args: { gameId: string; name: string; code: string; slot?: number | null; after?: string | null },
) => Promise<Feed<unknown>>;

function refuseTopic(topic: string): never {
  throw new Error(`There is no topic "${topic}": declare a subscription with FeedOf.`);
}

/** TypeGraphQL builds no subscription without a PubSub, though one that brings its own feed never uses it. */
export const NO_TOPICS: PubSub = { publish: refuseTopic, subscribe: refuseTopic };

/** A feed's items are the answers. TypeGraphQL's resolver would convert the arguments again for each one. */
export function passItemsOn(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getSubscriptionType()?.getFields() ?? {}))
    field.resolve = identity;
}

/** A subscription to a service's feed. The method only declares the arguments: see `passItemsOn`. */
function FeedOf(type: object, description: string, open: Open): MethodDecorator {
  return Subscription(() => type, {
    description,
    subscribe: ({ context, args }) => open(context as Context, args as Parameters<Open>[1]),
  });
}

@Resolver()
export class SubscriptionResolver {
  @FeedOf(
    OpponentMove,
    'Each choice that the opponent makes from now on. For players only.',
    ({ services, caller }, { gameId }) =>
      services.gameFeeds.opponentMoves(requirePlayer(caller).userId, gameId),
  )
  opponentMoved(@GameId() _gameId: string): void {}

  @FeedOf(Game, 'A game now, and again whenever it changes.', ({ services, viewerId }, { gameId }) =>
    services.gameFeeds.game(viewerId, gameId),
  )
  gameUpdated(@GameId() _gameId: string): void {}

  @FeedOf(
    Game,
    "Each of the caller's unfinished games and invitations now, then any of theirs that appears or changes.",
    ({ services, caller }) => services.gameFeeds.gamesOf(requirePlayer(caller).userId),
  )
  myGameUpdated(): void {}

  @FeedOf([Game], '`viewer.unseenEndings` now, and again whenever it changes.', ({ services, caller }) =>
    services.unseenEndings.watch(requirePlayer(caller).userId),
  )
  @ListSize(MAX_UNSEEN_SHOWN)
  unseenEndingsUpdated(): void {}

  @FeedOf(
    FinishedGame,
    'Every result on the site, once each and in the order of `finishedGames`.',
    ({ services, viewerId }, { after }) => services.resultFeed.follow(viewerId, after),
  )
  gameFinished(
    @OptionalText('after', 'The last cursor that you saw. Without it, the feed starts now.') _after?: string,
  ): void {}

  @FeedOf(
    Tournament,
    'A tournament now, and when it changes: at once for a new stage, and otherwise less often the larger it is.',
    ({ services, caller }, { code }) => services.tournamentFeeds.watch(caller, code),
  )
  tournamentUpdated(@Code() _code: string): void {}

  @FeedOf(
    [Match],
    "The matches of a tournament's latest stage now, and as their scores and cheers change, at most twice a second.",
    ({ services, caller }, { code, slot }) => services.tournamentFeeds.watchStage(caller, code, slot ?? null),
  )
  @ListSize(ENTRANTS.KNOCKOUT.max / 2)
  stageUpdated(
    @Code() _code: string,
    @Arg('slot', () => Int, { nullable: true, description: 'Only the match in this slot.' }) _slot?: number,
  ): void {}

  @FeedOf(Lobby, 'The lobby now, then when it changes, at most twice a second.', ({ services, viewerId }) =>
    services.lobby.watch(viewerId),
  )
  lobbyUpdated(): void {}

  @FeedOf(
    Totals,
    'The totals now, then at most once a second. Rankings change only when these do.',
    ({ services }) => services.rankings.watchTotals(),
  )
  totalsUpdated(): void {}

  @FeedOf(
    Boolean,
    'Whether a user has a WebSocket or an event stream open: now, and when that changes.',
    async ({ services }, { name }) => services.presence.watch((await services.directory.byName(name)).id),
  )
  onlineUpdated(@Name() _name: string): void {}
}
