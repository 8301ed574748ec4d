import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import { MAX_OWN_SHOWN } from '@/services/tournaments/lookup';
import type { TournamentView } from '@/services/tournaments/views';
import { requireSignedIn } from '@/services/users/caller';
import type { Context } from '../context';
import { Code } from '../declare';
import { Game } from '../games/game-types';
import { ListSize } from '../guards/list-size';
import { Viewer } from '../users/account-types';
import { Tournament } from './tournament-types';

@Resolver(() => Viewer)
export class TournamentQueryResolver {
  @Query(() => Tournament, { nullable: true, description: 'One tournament. NOT_FOUND for an unknown code.' })
  tournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournamentLookup.byCode(caller, code);
  }

  @FieldResolver(() => [Tournament], {
    description: 'Up to 20 that the caller hosts or has entered: the unfinished first, then the newest.',
  })
  @ListSize(MAX_OWN_SHOWN)
  tournaments(@Ctx() { services, caller }: Context): Promise<TournamentView[]> {
    return services.tournamentLookup.of(requireSignedIn(caller).userId);
  }
}

@Resolver(() => Game)
export class FixtureResolver {
  @FieldResolver(() => Tournament, {
    nullable: true,
    description: 'The tournament whose match this is, if any.',
  })
  tournament(@Ctx() { services, viewerId }: Context, @Root() game: GameView): Promise<TournamentView> | null {
    return game.tournamentCode === null
      ? null
      : services.tournamentLookup.known(viewerId, game.tournamentCode);
  }
}
