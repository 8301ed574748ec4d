import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Resolver } from 'type-graphql';
import { DEFAULT_TOURNAMENT } from '@/lib/tournament/limits';
import type { TournamentFormat } from '@/lib/tournament/state';
import type { TournamentView } from '@/services/tournaments/views';
import { requirePlayer } from '@/services/users/caller';
import type { Context } from '../context';
import { Code, OptionalText, Text } from '../declare';
import { TournamentFormatEnum } from './enums';
import { Tournament } from './tournament-types';

@ArgsType()
class NewTournamentArgs {
  @Field(() => String, { description: 'Any printable text, up to 60 characters.' })
  name!: string;

  @Field(() => TournamentFormatEnum, { defaultValue: 'KNOCKOUT', description: 'How entrants meet.' })
  format!: TournamentFormat;

  @Field(() => Int, { nullable: true, description: 'From 1 to 99. Without it or `totalRounds`, 2.' })
  scoreLimit?: number | null;

  @Field(() => Int, { nullable: true, description: 'In place of `scoreLimit`: from 1 to 1,000.' })
  totalRounds?: number | null;

  @Field(() => Int, { defaultValue: DEFAULT_TOURNAMENT.roundSeconds, description: 'From 1 to 60.' })
  roundSeconds!: number;

  @Field(() => Int, {
    defaultValue: DEFAULT_TOURNAMENT.showUpSeconds,
    description: 'How long a match waits for its players to be ready, from 5 to 600.',
  })
  showUpSeconds!: number;

  @Field(() => Boolean, { defaultValue: false, description: 'Leaves records and ratings alone.' })
  friendly!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Shows it, its code and its games to everyone.' })
  listed!: boolean;

  @Field(() => Int, { nullable: true, description: "An arena's length, from 1 to 120. Without it, 10." })
  minutes?: number | null;

  @Field(() => Date, { nullable: true, description: 'When it starts by itself: from now to a year ahead.' })
  startsAt?: Date | null;

  @Field(() => ID, {
    nullable: true,
    description:
      'Holds it in this club, for its members and its table. It is then friendly, and never listed.',
  })
  club?: string | null;
}

@ArgsType()
class PlayAgainArgs {
  @Field(() => TournamentFormatEnum, { nullable: true, description: 'Without it, the same as before.' })
  format?: TournamentFormat | null;

  @Field(() => Int, { nullable: true, description: "An arena's length. Without it, as before or 10." })
  minutes?: number | null;
}

@Resolver()
export class TournamentResolver {
  @Mutation(() => Tournament, { description: 'Opens a tournament. Its host plays only by joining.' })
  newTournament(
    @Ctx() { services, caller }: Context,
    @Args(() => NewTournamentArgs) form: NewTournamentArgs,
  ): Promise<TournamentView> {
    return services.tournaments.create(requirePlayer(caller), form);
  }

  @Mutation(() => Tournament, {
    description:
      'Enters a tournament, or makes the caller a latecomer if entry has closed. Doing so twice is harmless.',
  })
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

  @Mutation(() => Tournament, {
    description: 'Leaves a tournament. After the start, this forfeits what remains.',
  })
  leaveTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.leave(caller, code);
  }

  @Mutation(() => Tournament, { description: 'Stops the caller from being paired in an arena.' })
  takeBreak(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Arg('resting', () => Boolean, {
      defaultValue: true,
      description: 'False says that the caller is back, in any format.',
    })
    resting: boolean,
  ): Promise<TournamentView> {
    return services.tournaments.takeBreak(caller, code, resting);
  }

  @Mutation(() => Tournament, { description: 'Enters a house player. For the host.' })
  addHouseEntrant(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Text('name', 'The name of one of `houseBots`.') name: string,
  ): Promise<TournamentView> {
    return services.tournaments.addHousePlayer(caller, code, name);
  }

  @Mutation(() => Tournament, {
    description:
      'Removes an entrant for good. After the start they forfeit, and their name is hidden. For the host.',
  })
  removeEntrant(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Text('name', "An entrant's name on the site, or else in this tournament.") name: string,
  ): Promise<TournamentView> {
    return services.tournaments.removeEntrant(caller, code, name);
  }

  @Mutation(() => Tournament, {
    description: 'Makes the draw. From here on it runs by itself. For the host.',
  })
  startTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.start(caller, code);
  }

  @Mutation(() => Tournament, {
    description: "Holds back new games and an arena's clock. Games under way finish. For the host.",
  })
  pauseTournament(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Arg('paused', () => Boolean, {
      defaultValue: true,
      description: 'False carries on, whatever paused it.',
    })
    paused: boolean,
  ): Promise<TournamentView> {
    return services.tournaments.setPaused(caller, code, paused);
  }

  @Mutation(() => Tournament, {
    description: "Rings an arena's bell now. Games under way finish and count. For the host.",
  })
  endTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.endEarly(caller, code);
  }

  @Mutation(() => Tournament, { description: 'Calls it off, with its unfinished games. For the host.' })
  cancelTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.tournaments.cancel(caller, code);
  }

  @Mutation(() => Tournament, {
    description:
      'Opens another like a finished one, with everyone who has not left already in it, latecomers too. For the host.',
  })
  playTournamentAgain(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @Args(() => PlayAgainArgs) changes: PlayAgainArgs,
  ): Promise<TournamentView> {
    return services.tournaments.playAgain(caller, code, changes);
  }

  @Mutation(() => Boolean, { description: 'Cheers for `me.cheersFor`. It shows in `Match.cheers`.' })
  async cheer(@Ctx() { services, caller }: Context, @Code() code: string): Promise<boolean> {
    const { userId } = requirePlayer(caller);
    await services.cheers.cheer(await services.tournamentLookup.require(caller, code), userId);
    return true;
  }
}
