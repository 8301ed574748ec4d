import { Args, Ctx, Int, Root } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import type { Profile } from '@/lib/profile';
import type { PauseCause, TournamentFormat, TournamentStatus } from '@/lib/tournament/state';
import type { Page } from '@/services/paging';
import {
  type EntrantView,
  type MatchView,
  PODIUM_SIZE,
  type TournamentView,
} from '@/services/tournaments/views';
import type { Context } from '../context';
import { Field, OptionalArg, OptionalField, Output } from '../declare';
import { Game } from '../games/game-types';
import { ListSize } from '../guards/list-size';
import { connectionOf, PageArgs } from '../paging';
import { User } from '../users/user-types';
import { Entrant, EntrantConnection } from './entrant-types';
import { PauseCauseEnum, TournamentFormatEnum, TournamentStatusEnum } from './enums';
import { Match, MatchConnection } from './match-types';

@Output('Tournament', 'A tournament, as the caller sees it.')
export class Tournament {
  @Field(String, 'Six letters and digits. Whoever has it can join or watch; in a club, only members.')
  code!: string;

  @Field(Int, 'Rises with each change. Of two states, keep the one with the higher version.')
  version!: number;

  @Field(String, 'Any printable text.')
  name!: string;

  @Field(User, 'Who made it. They play only if they have joined.')
  host(@Root() tournament: TournamentView): Promise<Profile> {
    return tournament.loadHost();
  }

  @Field(String, 'What this tournament, or its club, calls `host`.')
  hostName(@Root() tournament: TournamentView): Promise<string> {
    return tournament.loadHostName();
  }

  @Field(TournamentFormatEnum, 'How entrants meet.')
  format!: TournamentFormat;

  @Field(TournamentStatusEnum, 'Where it is in its life.')
  status!: TournamentStatus;

  @OptionalField(Int, 'The score that wins a game. Null with `totalRounds`.')
  scoreLimit!: number | null;

  @OptionalField(Int, 'The length of each game, if they are long matches.')
  totalRounds!: number | null;

  @Field(Int, 'The countdown of each round.')
  roundSeconds!: number;

  @Field(Int, 'How long a match waits for its players.')
  showUpSeconds!: number;

  @Field(Boolean, 'Whether its games leave records and ratings alone.')
  friendly!: boolean;

  @Field(Boolean, 'Whether it is in `listedTournaments`, which gives everyone its code.')
  listed!: boolean;

  @OptionalField(Int, "An arena's length.")
  minutes!: number | null;

  @OptionalField(Date, 'When it starts by itself, if it has enough entrants.')
  startsAt!: Date | null;

  @OptionalField(
    Int,
    'While it is open, the time until `startsAt` as this answer was made, up to 2,147,483,647.',
  )
  startsInMs!: number | null;

  @OptionalField(Int, "The time on an arena's clock as this answer was made. At 0 the bell has rung.")
  remainingMs!: number | null;

  @Field(Boolean, 'Whether new games and the clock are being held back.')
  paused!: boolean;

  @OptionalField(PauseCauseEnum, 'Null unless it is paused.')
  pausedBy!: PauseCause | null;

  @OptionalField(Int, 'When paused by absence, how many more must come back for it to carry on by itself.')
  awaitedCount!: number | null;

  @Field(Boolean, 'Whether someone who joins now can play.')
  canEnter!: boolean;

  @Field(Int, 'How many joined after entry had closed.')
  latecomerCount!: number;

  @Field(Int, 'How many of its games are waiting or being played.')
  gamesInPlay(@Root() tournament: TournamentView): number {
    return tournament.countGamesInPlay();
  }

  @Field(Int, 'How many have joined. After the start it counts those who left, too.')
  entrantCount!: number;

  @Field(Int, 'How many it can take.')
  maxEntrants!: number;

  @OptionalField(Int, 'The latest stage to have begun, from 1.')
  stage!: number | null;

  @OptionalField(Int, 'How many stages its entrants make. Null with fewer than two.')
  stages!: number | null;

  @OptionalField(User, 'Null until it has finished, and if first place is empty or shared.')
  winner(@Root() tournament: TournamentView): Promise<Profile> | null {
    return tournament.loadWinner();
  }

  @OptionalField(String, 'What this tournament calls `winner`.')
  winnerName(@Root() tournament: TournamentView): Promise<string> | null {
    return tournament.loadWinnerName();
  }

  @OptionalField(String, 'The tournament that `playTournamentAgain` made of it.')
  nextCode!: string | null;

  @OptionalField(Tournament, 'The tournament that `nextCode` names.')
  next(
    @Ctx() { services, viewerId }: Context,
    @Root() { nextCode }: TournamentView,
  ): Promise<TournamentView> | null {
    return nextCode === null ? null : services.tournamentLookup.known(viewerId, nextCode);
  }

  @Field(Date, 'When it was created.')
  createdAt!: Date;

  @Field(Boolean, 'Whether the caller is its host.')
  amHost!: boolean;

  @Field(Boolean, 'Whether the host removed the caller.')
  amRemoved!: boolean;

  @OptionalField(Entrant, 'The caller, if they have joined.')
  me!: EntrantView | null;

  @OptionalField(Match, "The caller's latest match; for a fan, that of whoever they cheer for.")
  myMatch!: MatchView | null;

  @OptionalField(Match, 'The match under way of the best-placed entrant who has one.')
  topMatch!: MatchView | null;

  @Field([Entrant], 'The first three places. Empty until it has finished.')
  @ListSize(PODIUM_SIZE)
  podium!: EntrantView[];

  @OptionalField(Game, 'The game that needs the caller now.')
  myGame(@Root() tournament: TournamentView): Promise<GameView | null> {
    return tournament.loadMyGame();
  }

  @Field(EntrantConnection, 'Best first; before the start, in the order of joining.')
  standings(
    @Root() tournament: TournamentView,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<EntrantView>> {
    return tournament.pageOfStandings(page);
  }

  @Field(MatchConnection, 'Its matches so far, byes too, in the order in which they were made.')
  matches(
    @Root() tournament: TournamentView,
    @OptionalArg('stage', Int, 'Only those of this stage.')
    stage: number | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<MatchView>> {
    return tournament.pageOfMatches(stage ?? null, page);
  }
}

export const TournamentConnection = connectionOf(
  Tournament,
  'TournamentConnection',
  'A page of tournaments.',
);
