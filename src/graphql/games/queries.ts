import { Arg, Args, ArgsType, Ctx, Field, Query, Resolver } from 'type-graphql';
import type { GameFormat, GameStatus } from '@/lib/game/state';
import type { GameView } from '@/lib/game/view';
import type { History } from '@/services/games/game-lookup';
import type { LobbyView } from '@/services/games/lobby';
import type { Page } from '@/services/paging';
import type { Context } from '../context';
import { GameId, HeldCode, Name, OptionalClubId } from '../declare';
import { GameFormatEnum, GameStatusEnum } from '../enums';
import { PageArgs } from '../paging';
import { Game, GameConnection } from './game-types';
import { GameHistory, Lobby } from './report-types';

@ArgsType()
class GamesArgs extends PageArgs {
  @Field(() => GameFormatEnum, { nullable: true, description: 'Only games of this format.' })
  format?: GameFormat | null;
}

@Resolver()
export class GameQueryResolver {
  @Query(() => Game, {
    nullable: true,
    description: 'One game. NOT_FOUND for an unknown id, and for a caller outside its audience.',
  })
  game(
    @Ctx() { services, caller }: Context,
    @GameId('id') gameId: string,
    @HeldCode() code?: string | null,
  ): Promise<GameView> {
    return services.gameLookup.game(caller, { gameId, code });
  }

  @Query(() => GameHistory, {
    nullable: true,
    description: 'The rounds of a finished game. NOT_FOUND for an unknown id.',
  })
  gameHistory(
    @Ctx() { services, caller }: Context,
    @GameId() gameId: string,
    @HeldCode() code?: string | null,
  ): Promise<History> {
    return services.gameLookup.history(caller, { gameId, code });
  }

  @Query(() => GameConnection, {
    description: "Every public game, and the caller's own waiting ones.",
  })
  allGames(
    @Ctx() { services, viewerId }: Context,
    @Arg('status', () => [GameStatusEnum], {
      nullable: true,
      description: 'Only games with one of these statuses.',
    })
    status: GameStatus[] | null | undefined,
    @Args(() => GamesArgs) args: GamesArgs,
  ): Promise<Page<GameView>> {
    return services.gameLookup.allGames(viewerId, { ...args, status });
  }

  @Query(() => GameConnection, {
    description: "A user's games, by default the unfinished ones. A private one shows only to those in it.",
  })
  async userGames(
    @Ctx() { services, viewerId }: Context,
    @Name() name: string,
    @Arg('status', () => [GameStatusEnum], {
      defaultValue: ['WAITING', 'ACTIVE'],
      description: 'Only games with one of these statuses.',
    })
    status: GameStatus[],
    @Args(() => GamesArgs) args: GamesArgs,
  ): Promise<Page<GameView>> {
    const { id } = await services.directory.byName(name);
    return services.gameLookup.userGames(viewerId, id, { ...args, status });
  }

  @Query(() => GameConnection, { description: "A user's finished games, from the one that ended last." })
  async pastGames(
    @Ctx() { services, viewerId }: Context,
    @Name() name: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameView>> {
    const { id } = await services.directory.byName(name);
    return services.gameLookup.pastGames(viewerId, id, page);
  }

  @Query(() => GameConnection, {
    description: 'Every public result in order of finishing, oldest first. New ones only ever join the end.',
  })
  finishedGames(
    @Ctx() { services, viewerId }: Context,
    @Arg('since', () => Date, { nullable: true, description: 'Only games that ended at this time or later.' })
    since: Date | null | undefined,
    @OptionalClubId("This club's results in place of the public ones. For its members.")
    club: string | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameView>> {
    return services.resultFeed.page(viewerId, { ...page, since, club });
  }

  @Query(() => Lobby, { description: 'Games to join and to watch.' })
  lobby(@Ctx() { services, viewerId }: Context): Promise<LobbyView> {
    return services.lobby.view(viewerId);
  }
}
