import { GraphQLJSONObject } from 'graphql-scalars';
import { Ctx, ID, Int, Root } from 'type-graphql';
import type { EndReason, GameFormat, GameStatus } from '@/lib/game/state';
import type { GameView, RoundView } from '@/lib/game/view';
import { LAST_ROUNDS } from '@/lib/limits';
import type { Weapon } from '@/lib/weapons';
import { requireWithin } from '@/lib/within';
import { situationInEnglish } from '@/lib/words/english';
import type { Context } from '../context';
import { Field, OptionalArg, OptionalField, Output } from '../declare';
import { EndReasonEnum, GameFormatEnum, GameStatusEnum, WeaponEnum } from '../enums';
import { ListSize } from '../guards/list-size';
import { connectionOf } from '../paging';
import { User } from '../users/user-types';

@Output('Situation', 'What a sentence says, for a client that words it by itself.')
export class Situation {
  @Field(String, 'Such as `LEADING`. The manual lists them, and later releases add more.')
  reason!: string;

  @Field(GraphQLJSONObject, 'The names and numbers that go with the reason.')
  values!: object;
}

@Output('Player', 'A user in one seat of one game.')
class Player {
  @Field(User, 'Who sits here.')
  user!: User;

  @Field(String, "Their name in the game's club or tournament, for those in it. Otherwise the user's.")
  name!: string;

  @Field(Int, 'Revealed rounds won.')
  score!: number;

  @Field(Boolean, 'In a waiting game, whether their `ready` still holds. True during play.')
  ready!: boolean;

  @Field(Int, 'The number of weapons they have chosen that are still secret.')
  hiddenMoves!: number;

  @Field(Int, 'Their wins in this chain of rematches, counting this game.')
  setsWon!: number;

  @OptionalField(Int, 'What this game did to their rating. Null unless it is finished, rated and not voided.')
  ratingChange!: number | null;
}

@Output('Round', 'A round that has been revealed.')
export class Round {
  @Field(Int, 'The first round is 1.')
  number!: number;

  @Field([WeaponEnum], 'By seat. Null for a player who did not choose in time.', { nullable: 'items' })
  weapons!: (Weapon | null)[];

  @OptionalField(Int, 'The seat that scored, if either did.')
  winnerSeat!: number | null;

  @OptionalField(String, "What this round's `seal` was the hash of: the house's weapon, a colon and a salt.")
  sealedText(@Root() round: RoundView): string | null {
    return round.sealedText();
  }
}

@Output('Game', 'A game, as the caller may see it. A seat is an index into `players`.')
export class Game {
  @Field(ID, 'Cannot be guessed, so it serves as the invitation to an unlisted game.')
  id!: string;

  @Field(Int, 'Rises with each change. Of two states, keep the one with the higher version.')
  version!: number;

  @Field(GameFormatEnum, 'Live or by correspondence.')
  format!: GameFormat;

  @Field(GameStatusEnum, 'Where it is in its life.')
  status!: GameStatus;

  @Field([Player], 'Its creator, then the opponent once that seat is taken.')
  @ListSize(2)
  players!: Player[];

  @OptionalField(User, 'Who the second seat is kept for, until they take it.')
  invited!: User | null;

  @OptionalField(String, 'The name to show for `invited`, as `Player.name` would be.')
  invitedName!: string | null;

  @OptionalField(ID, 'The club in which it is played, if any.')
  clubId!: string | null;

  @Field(Boolean, 'Whether it was opened to everyone in the lobby.')
  listed!: boolean;

  @Field(Boolean, 'A friendly game touches no record, streak, weapon count or rating.')
  friendly!: boolean;

  @OptionalField(String, 'The code of `tournament`, which costs less to ask for. Null wherever that is.')
  tournamentCode(
    @Root() game: GameView,
    @Ctx() { services, viewerId }: Context,
  ): Promise<string | null> | string | null {
    return services.audiences.codeOf(game, viewerId);
  }

  @Field(Boolean, 'Whether the second player has taken it up, by `joinGame` or by a move.')
  accepted!: boolean;

  @Field(Boolean, 'Whether the operator took it out of every record and rating.')
  voided!: boolean;

  @OptionalField(Int, 'The length of a correspondence game or a long match.')
  totalRounds!: number | null;

  @OptionalField(Int, 'The score that wins a live game. Null in a long match.')
  scoreLimit!: number | null;

  @OptionalField(Int, 'The countdown of a live round, which follows a 2 s lead-in.')
  roundSeconds!: number | null;

  @OptionalField(Int, 'The round now open in a live game.')
  currentRound!: number | null;

  @OptionalField(Int, 'Time left in that round as this answer was made, lead-in included.')
  remainingMs!: number | null;

  @OptionalField(Int, "In a tournament's waiting game, the time left to show up as this answer was made.")
  showUpMs!: number | null;

  @Field([Round], 'The rounds revealed so far, in order.')
  @ListSize(LAST_ROUNDS.max)
  rounds(
    @Root() game: GameView,
    @OptionalArg('last', Int, 'Only so many of the latest, up to 1,000.')
    last?: number | null,
  ): RoundView[] {
    return game.revealedRounds(requireWithin('last', last ?? LAST_ROUNDS.max, LAST_ROUNDS));
  }

  @OptionalField(Round, 'The last of `rounds`.')
  lastRound!: Round | null;

  @OptionalField(
    String,
    "The SHA-256, in lower-case hex, of the house's hidden throw in the open round. See `Round.sealedText`.",
  )
  seal!: string | null;

  @OptionalField(Int, "The caller's seat, if they have one.")
  mySeat!: number | null;

  @OptionalField(Int, 'The round that awaits a weapon from the caller, if any.')
  myNextRound!: number | null;

  @Field([WeaponEnum], 'What the caller has chosen that nobody else can see yet.')
  myHiddenWeapons!: Weapon[];

  @Field(Boolean, 'Whether `cancelGame` would work for the caller now.')
  canCancel!: boolean;

  @OptionalField(User, 'Null unless the game finished with a winner.')
  winner!: User | null;

  @OptionalField(EndReasonEnum, 'Null until it ends.')
  endReason!: EndReason | null;

  @OptionalField(User, 'Who cancelled it, declined it or resigned, if that is known.')
  endedBy!: User | null;

  @OptionalField(Situation, 'Why a finished game left the ratings alone, if it did.')
  unrated!: Situation | null;

  @OptionalField(String, '`unrated` in English.')
  unratedReason(@Root() { unrated }: GameView): string | null {
    return unrated && situationInEnglish(unrated);
  }

  @OptionalField(ID, 'The rematch that followed or is on offer.')
  rematchId!: string | null;

  @OptionalField(ID, 'The game of which it is the rematch. For its players only.')
  rematchOf!: string | null;

  @Field(Situation, 'How things stand.')
  situation!: Situation;

  @Field(String, '`situation` in one English sentence.')
  message(@Root() { situation }: GameView): string {
    return situationInEnglish(situation);
  }

  @Field(Date, 'When it was created.')
  createdAt!: Date;

  @OptionalField(Date, 'When it finished or was cancelled.')
  endedAt!: Date | null;
}

export const GameConnection = connectionOf(Game, 'GameConnection', 'A page of games, newest first.');
