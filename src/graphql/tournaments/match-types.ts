import { ID, Int, Root } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import type { Profile } from '@/lib/profile';
import type { Forfeit, MatchOutcome } from '@/lib/tournament/state';
import type { MatchView } from '@/services/tournaments/views';
import { Field, OptionalField, Output } from '../declare';
import { Game } from '../games/game-types';
import { ListSize } from '../guards/list-size';
import { connectionOf } from '../paging';
import { User } from '../users/user-types';
import { ForfeitEnum, MatchOutcomeEnum } from './enums';

@Output('Match', 'One pairing in a tournament. A seat is an index into `players`.')
export class Match {
  @Field(ID, 'Unique on the site.')
  id!: string;

  @Field(Int, 'The first stage is 1, and an arena has no other.')
  stage!: number;

  @Field(
    Int,
    'From 0 in each stage. In a knockout the winners of slots 2n and 2n + 1 meet in slot n. In an arena it counts the matches as they are made.',
  )
  slot!: number;

  @Field([User], 'Two, or one for a bye.')
  @ListSize(2)
  players(@Root() match: MatchView): Promise<Profile[]> {
    return match.loadPlayers();
  }

  @Field([String], 'What this tournament calls `players`.')
  playerNames(@Root() match: MatchView): Promise<string[]> {
    return match.loadPlayerNames();
  }

  @OptionalField(Game, 'Null for a bye, or if a player had already left.')
  game(@Root() match: MatchView): Promise<GameView> | null {
    return match.loadGame();
  }

  @OptionalField([Int], 'Rounds won so far, by seat. Null without any play.')
  scores(@Root() match: MatchView): Promise<readonly number[] | null> {
    return match.loadScores();
  }

  @Field([Int], 'The cheers that this node has heard for each seat.')
  cheers!: number[];

  @OptionalField(MatchOutcomeEnum, 'Null until it is settled.')
  outcome!: MatchOutcome | null;

  @Field(
    [ForfeitEnum],
    'By seat. With no `outcome` yet, it means that neither played and the match may be replayed.',
    { nullable: 'items' },
  )
  forfeits!: (Forfeit | null)[];

  @OptionalField(User, 'Null until it is settled, and if nobody won.')
  winner(@Root() match: MatchView): Promise<Profile> | null {
    return match.loadWinner();
  }

  @OptionalField(Int, 'The seat of `winner`.')
  winnerSeat!: number | null;
}

export const MatchConnection = connectionOf(
  Match,
  'MatchConnection',
  'A page of matches, by stage and slot.',
);
