import { Resolver } from 'type-graphql';
import type { GameRequest } from '@/services/games/audiences';
import { requirePlayer } from '@/services/users/caller';
import { GameId, HeldCode } from '../declare';
import { FeedOf } from '../feed-of';
import { Game } from './game-types';
import { Lobby, OpponentMove } from './report-types';

@Resolver()
export class GameSubscriptionResolver {
  @FeedOf<{ gameId: string }>(
    OpponentMove,
    'Each choice that the opponent makes from now on. For players only.',
    ({ services, caller }, { gameId }) =>
      services.gameFeeds.opponentMoves(requirePlayer(caller).userId, gameId),
  )
  opponentMoved(@GameId() _gameId: string): void {}

  @FeedOf<GameRequest>(Game, 'A game now, and again whenever it changes.', ({ services, caller }, request) =>
    services.gameFeeds.game(caller, request),
  )
  gameUpdated(@GameId() _gameId: string, @HeldCode() _code?: string): void {}

  @FeedOf(
    Game,
    "Each of the caller's unfinished games and invitations now, then any of theirs that appears or changes.",
    ({ services, caller }) => services.gameFeeds.gamesOf(requirePlayer(caller).userId),
  )
  myGameUpdated(): void {}

  @FeedOf(Lobby, 'The lobby now, then when it changes, at most twice a second.', ({ services, viewerId }) =>
    services.lobby.watch(viewerId),
  )
  lobbyUpdated(): void {}
}
