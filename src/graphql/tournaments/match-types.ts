import { Field, Int, Root } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import type { Profile } from '@/lib/profile';
import type { MatchOutcome } from '@/lib/tournament/state';
import type { MatchView } from '@/services/tournaments/views';
import { Output } from '../declare';
import { Game } from '../games/game-types';
import { ListSize } from '../guards/list-size';
import { connectionOf } from '../paging';
import { User } from '../users/user-types';
import { MatchOutcomeEnum } from './enums';

@Output('Match', 'One pairing in a tournament. A seat is an index into `players`.')
export class Match {
  @Field(() => Int, { description: 'The first stage is 1.' })
  stage!: number;

  @Field(() => Int, {
    description: 'From 0 in each stage. In a knockout the winners of slots 2n and 2n + 1 meet in slot n.',
  })
  slot!: number;

  @Field(() => [User], { description: 'Two, or one for a bye.' })
  @ListSize(2)
  players(@Root() match: MatchView): Promise<Profile[]> {
    return match.loadPlayers();
  }

  @Field(() => Game, { nullable: true, description: 'Null for a bye, or if a player had already left.' })
  game(@Root() match: MatchView): Promise<GameView> | null {
    return match.loadGame();
  }

  @Field(() => [Int], { nullable: true, description: 'Rounds won so far, by seat. Null without any play.' })
  scores(@Root() match: MatchView): Promise<readonly number[] | null> {
    return match.loadScores();
  }

  @Field(() => [Int], { description: 'The cheers that this node has heard for each seat.' })
  cheers!: number[];

  @Field(() => MatchOutcomeEnum, { nullable: true, description: 'Null until it is settled.' })
  outcome!: MatchOutcome | null;

  @Field(() => User, { nullable: true, description: 'Null until it is settled, and if nobody won.' })
  winner(@Root() match: MatchView): Promise<Profile> | null {
    return match.loadWinner();
  }

  @Field(() => Int, { nullable: true, description: 'The seat of `winner`.' })
  winnerSeat!: number | null;
}

export const MatchConnection = connectionOf(
  Match,
  'MatchConnection',
  'A page of matches, by stage and slot.',
);
