import { Args, Ctx, Resolver, Root } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import type { Page } from '@/services/paging';
import { MAX_OWN_SHOWN } from '@/services/tournaments/lookup';
import type { TournamentView } from '@/services/tournaments/views';
import { requireSignedIn } from '@/services/users/caller';
import type { Context } from '../context';
import { Code, FieldResolver, OptionalFieldResolver, OptionalQuery, Query } from '../declare';
import { Game } from '../games/game-types';
import { ListSize } from '../guards/list-size';
import { PageArgs } from '../paging';
import { Viewer } from '../users/account-types';
import { Tournament, TournamentConnection } from './tournament-types';

@Resolver(() => Viewer)
export class TournamentQueryResolver {
  @OptionalQuery(Tournament, 'One tournament. NOT_FOUND for an unknown code.')
  tournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournamentLookup.byCode(caller, code);
  }

  @Query(TournamentConnection, 'Those made with `listed: true` and not cancelled, newest first.')
  listedTournaments(
    @Ctx() { services, viewerId }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<TournamentView>> {
    return services.tournamentLookup.list(viewerId, { listed: true }, page);
  }

  @FieldResolver(
    [Tournament],
    'Up to 20 that the caller hosts or has entered: the unfinished first, then the newest.',
  )
  @ListSize(MAX_OWN_SHOWN)
  tournaments(@Ctx() { services, caller }: Context): Promise<TournamentView[]> {
    return services.tournamentLookup.of(requireSignedIn(caller).userId);
  }
}

@Resolver(() => Game)
export class FixtureResolver {
  @OptionalFieldResolver(
    Tournament,
    'The tournament whose match this is. Null for a caller who is outside an unlisted one.',
  )
  async tournament(
    @Ctx() { services, viewerId }: Context,
    @Root() game: GameView,
  ): Promise<TournamentView | null> {
    const code = await services.audiences.codeOf(game, viewerId);
    return code === null ? null : services.tournamentLookup.known(viewerId, code);
  }
}
