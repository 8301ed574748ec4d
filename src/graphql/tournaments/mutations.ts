import { Args, ArgsType, Ctx, ID, Int, Resolver } from 'type-graphql';
import { DEFAULT_TOURNAMENT } from '@/lib/tournament/limits';
import type { TournamentFormat } from '@/lib/tournament/state';
import type { TournamentView } from '@/services/tournaments/views';
import { requirePlayer } from '@/services/users/caller';
import type { Context } from '../context';
import { Arg, Code, Field, Mutation, OptionalField, OptionalText, Text } from '../declare';
import { TournamentFormatEnum } from './enums';
import { Tournament } from './tournament-types';

@ArgsType()
class NewTournamentArgs {
  @Field(String, 'Any printable text, up to 60 characters.')
  name!: string;

  @Field(TournamentFormatEnum, 'How entrants meet.', { defaultValue: 'KNOCKOUT' })
  format!: TournamentFormat;

  @OptionalField(Int, 'From 1 to 99. Without it or `totalRounds`, 2.')
  scoreLimit?: number | null;

  @OptionalField(Int, 'In place of `scoreLimit`: from 1 to 1,000.')
  totalRounds?: number | null;

  @Field(Int, 'From 1 to 60.', { defaultValue: DEFAULT_TOURNAMENT.roundSeconds })
  roundSeconds!: number;

  @Field(Int, 'How long a match waits for its players to be ready, from 5 to 600.', {
    defaultValue: DEFAULT_TOURNAMENT.showUpSeconds,
  })
  showUpSeconds!: number;

  @Field(Boolean, 'Leaves records and ratings alone.', { defaultValue: false })
  friendly!: boolean;

  @Field(Boolean, 'Shows it, its code and its games to everyone.', { defaultValue: false })
  listed!: boolean;

  @OptionalField(Int, "An arena's length, from 1 to 120. Without it, 10.")
  minutes?: number | null;

  @OptionalField(Date, 'When it starts by itself: from now to a year ahead.')
  startsAt?: Date | null;

  @OptionalField(
    ID,
    'Holds it in this club, for its members and its table. It is then friendly, and never listed.',
  )
  club?: string | null;
}

@ArgsType()
class PlayAgainArgs {
  @OptionalField(TournamentFormatEnum, 'Without it, the same as before.')
  format?: TournamentFormat | null;

  @OptionalField(Int, "An arena's length. Without it, as before or 10.")
  minutes?: number | null;
}

@Resolver()
export class TournamentResolver {
  @Mutation(Tournament, 'Opens a tournament. Its host plays only by joining.')
  newTournament(
    @Ctx() { services, caller }: Context,
    @Args(() => NewTournamentArgs) form: NewTournamentArgs,
  ): Promise<TournamentView> {
    return services.tournaments.create(requirePlayer(caller), form);
  }

  @Mutation(
    Tournament,
    'Enters a tournament, or makes the caller a latecomer if entry has closed. Doing so twice is harmless.',
  )
  joinTournament(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @OptionalText(
      'name',
      "The caller's name in it, fixed from the start. Without it, their name on the site. In a club, always their name there.",
    )
    name?: string | null,
  ): Promise<TournamentView> {
    return services.tournaments.join(caller, code, name);
  }

  @Mutation(Tournament, 'Leaves a tournament. After the start, this forfeits what remains.')
  leaveTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.leave(caller, code);
  }

  @Mutation(Tournament, 'Stops the caller from being paired in an arena.')
  takeBreak(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Arg('resting', Boolean, 'False says that the caller is back, in any format.', { defaultValue: true })
    resting: boolean,
  ): Promise<TournamentView> {
    return services.tournaments.takeBreak(caller, code, resting);
  }

  @Mutation(Tournament, 'Enters a house player. For the host.')
  addHouseEntrant(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Text('name', 'The name of one of `houseBots`.') name: string,
  ): Promise<TournamentView> {
    return services.tournaments.addHousePlayer(caller, code, name);
  }

  @Mutation(
    Tournament,
    'Removes an entrant for good. After the start they forfeit, and their name is hidden. For the host.',
  )
  removeEntrant(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Text('name', "An entrant's name on the site, or else in this tournament.") name: string,
  ): Promise<TournamentView> {
    return services.tournaments.removeEntrant(caller, code, name);
  }

  @Mutation(Tournament, 'Makes the draw. From here on it runs by itself. For the host.')
  startTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.start(caller, code);
  }

  @Mutation(Tournament, "Holds back new games and an arena's clock. Games under way finish. For the host.")
  pauseTournament(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Arg('paused', Boolean, 'False carries on, whatever paused it.', { defaultValue: true })
    paused: boolean,
  ): Promise<TournamentView> {
    return services.tournaments.setPaused(caller, code, paused);
  }

  @Mutation(Tournament, "Rings an arena's bell now. Games under way finish and count. For the host.")
  endTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.endEarly(caller, code);
  }

  @Mutation(Tournament, 'Calls it off, with its unfinished games. For the host.')
  cancelTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.cancel(caller, code);
  }

  @Mutation(
    Tournament,
    'Opens another like a finished one, with everyone who has not left already in it, latecomers too. For the host.',
  )
  playTournamentAgain(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Args(() => PlayAgainArgs) changes: PlayAgainArgs,
  ): Promise<TournamentView> {
    return services.tournaments.playAgain(caller, code, changes);
  }

  @Mutation(Boolean, 'Cheers for `me.cheersFor`. It shows in `Match.cheers`.')
  async cheer(@Ctx() { services, caller }: Context, @Code() code: string): Promise<boolean> {
    const { userId } = requirePlayer(caller);
    await services.cheers.cheer(await services.tournamentLookup.require(caller, code), userId);
    return true;
  }
}
