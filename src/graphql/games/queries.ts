import { Args, ArgsType, Ctx, ID, Int, Resolver, Root } from 'type-graphql';
import type { GameFormat, GameStatus } from '@/lib/game/state';
import type { GameView } from '@/lib/game/view';
import { LOBBY_LIST_LENGTH, LONG_MATCH_ROUNDS } from '@/lib/limits';
import { situationInEnglish } from '@/lib/words/english';
import type { GameRequest } from '@/services/games/audiences';
import type { History } from '@/services/games/game-lookup';
import type { LobbyView } from '@/services/games/lobby';
import type { Page } from '@/services/paging';
import { requirePlayer } from '@/services/users/caller';
import type { Context } from '../context';
import {
  Arg,
  FeedOf,
  Field,
  GameId,
  HeldCode,
  Name,
  OptionalArg,
  OptionalField,
  OptionalQuery,
  Output,
  Query,
} from '../declare';
import { GameFormatEnum, GameStatusEnum } from '../enums';
import { ListSize } from '../guards/list-size';
import { PageArgs } from '../paging';
import { User } from '../users/user-types';
import { Game, GameConnection, Round, Situation } from './game-types';

@Output('GameHistory', 'The story of a game.')
class GameHistory {
  @Field(Game, 'The game itself.')
  game!: Game;

  @Field(Situation, 'Its result, or that it is not completed yet or was cancelled.')
  situation!: Situation;

  @Field(String, '`situation` in one English sentence.')
  message(@Root() { situation }: History): string {
    return situationInEnglish(situation);
  }

  @OptionalField([Round], 'Every round of a finished game; otherwise null.')
  @ListSize(LONG_MATCH_ROUNDS.max)
  rounds!: Round[] | null;
}

@Output('OpponentMove', 'News that the opponent has made a choice. The choice stays secret.')
class OpponentMove {
  @Field(ID, 'In which game.')
  gameId!: string;

  @Field(Int, 'For which round.')
  round!: number;

  @Field(User, 'Who chose.')
  opponent!: User;
}

@Output('Lobby', 'What is going on right now.')
class Lobby {
  @Field([Game], 'Up to 50 listed games whose host is there and waiting, oldest first.')
  @ListSize(LOBBY_LIST_LENGTH)
  openGames!: Game[];

  @Field([Game], 'Up to 50 live games in play, newest first.')
  @ListSize(LOBBY_LIST_LENGTH)
  liveGames!: Game[];

  @Field(Int, 'How many users have a WebSocket or an event stream open.')
  playersOnline!: number;
}

@ArgsType()
class GamesArgs extends PageArgs {
  @OptionalField(GameFormatEnum, 'Only games of this format.')
  format?: GameFormat | null;
}

@Resolver()
export class GameQueryResolver {
  @OptionalQuery(Game, 'One game. NOT_FOUND for an unknown id, and for a caller outside its audience.')
  game(
    @Ctx() { services, caller }: Context,
    @Arg('id', ID, 'Which game.') gameId: string,
    @HeldCode code?: string | null,
  ): Promise<GameView> {
    return services.gameLookup.game(caller, { gameId, code });
  }

  @OptionalQuery(GameHistory, 'The rounds of a finished game. NOT_FOUND for an unknown id.')
  gameHistory(
    @Ctx() { services, caller }: Context,
    @GameId gameId: string,
    @HeldCode code?: string | null,
  ): Promise<History> {
    return services.gameLookup.history(caller, { gameId, code });
  }

  @Query(GameConnection, "Every public game, and the caller's own waiting ones.")
  allGames(
    @Ctx() { services, viewerId }: Context,
    @OptionalArg('status', [GameStatusEnum], 'Only games with one of these statuses.')
    status: GameStatus[] | null | undefined,
    @Args(() => GamesArgs) args: GamesArgs,
  ): Promise<Page<GameView>> {
    return services.gameLookup.allGames(viewerId, { ...args, status });
  }

  @Query(
    GameConnection,
    "A user's games, by default the unfinished ones. A private one shows only to those in it.",
  )
  async userGames(
    @Ctx() { services, viewerId }: Context,
    @Name name: string,
    @Arg('status', [GameStatusEnum], 'Only games with one of these statuses.', {
      defaultValue: ['WAITING', 'ACTIVE'],
    })
    status: GameStatus[],
    @Args(() => GamesArgs) args: GamesArgs,
  ): Promise<Page<GameView>> {
    const { id } = await services.directory.byName(name);
    return services.gameLookup.userGames(viewerId, id, { ...args, status });
  }

  @Query(GameConnection, "A user's finished games, from the one that ended last.")
  async pastGames(
    @Ctx() { services, viewerId }: Context,
    @Name name: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameView>> {
    const { id } = await services.directory.byName(name);
    return services.gameLookup.pastGames(viewerId, id, page);
  }

  @Query(
    GameConnection,
    'Every public result in order of finishing, oldest first. New ones only ever join the end.',
  )
  finishedGames(
    @Ctx() { services, viewerId }: Context,
    @OptionalArg('since', Date, 'Only games that ended at this time or later.')
    since: Date | null | undefined,
    @OptionalArg('club', ID, "This club's results in place of the public ones. For its members.")
    club: string | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameView>> {
    return services.resultFeed.page(viewerId, { ...page, since, club });
  }

  @Query(Lobby, 'Games to join and to watch.')
  lobby(@Ctx() { services, viewerId }: Context): Promise<LobbyView> {
    return services.lobby.view(viewerId);
  }

  @FeedOf<{ gameId: string }>(
    OpponentMove,
    'Each choice that the opponent makes from now on. For players only.',
    ({ services, caller }, { gameId }) =>
      services.gameFeeds.opponentMoves(requirePlayer(caller).userId, gameId),
  )
  opponentMoved(@GameId _gameId: string): void {}

  @FeedOf<GameRequest>(Game, 'A game now, and again whenever it changes.', ({ services, caller }, request) =>
    services.gameFeeds.game(caller, request),
  )
  gameUpdated(@GameId _gameId: string, @HeldCode _code?: string): void {}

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
