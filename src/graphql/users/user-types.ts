import { Float, ID, Int } from 'type-graphql';
import type { Weapon } from '@/lib/weapons';
import { Field, Output } from '../declare';
import { WeaponEnum } from '../enums';

/** Never in the schema by itself: the types that extend it say which games are counted. */
@Output('GameRecord', 'Counts of finished games.')
export class GameRecord {
  @Field(Int, 'Games won.')
  wins!: number;

  @Field(Int, 'Games lost.')
  losses!: number;

  @Field(Int, 'Games drawn.')
  draws!: number;
}

@Output('User', 'A player, as anyone may see them.')
export class User extends GameRecord {
  @Field(ID, 'Stays the same for good, even if the name changes.')
  id!: number;

  @Field(String, 'As it was typed. `[deleted]` once the account is gone.')
  name!: string;

  @Field(Boolean, 'Whether a program plays this account.')
  isBot!: boolean;

  @Field(Boolean, 'Whether the operator has stopped them from playing.')
  suspended!: boolean;

  @Field(Date, 'When they signed up.')
  createdAt!: Date;

  @Field(Int, 'Wins in a row up to now. A loss or a draw ends a streak.')
  streak!: number;

  @Field(Int, 'The most wins in a row ever.')
  bestStreak!: number;
}

@Output('Rating', 'A Glicko-2 rating.')
export class Rating {
  @Field(Int, 'Starts at 1500.')
  value!: number;

  @Field(Float, 'How uncertain the value is. Starts at 350, falls with play and grows with idle days.')
  deviation!: number;

  @Field(
    Boolean,
    'Whether it is on the rating board: the deviation is 110 or less, or once was and there is a rated game in the last 30 days.',
  )
  settled!: boolean;
}

@Output('RatingPoint', 'A rating just after a rated game.')
export class RatingPoint {
  @Field(Date, 'When the game ended.')
  at!: Date;

  @Field(Int, 'The rating it left.')
  rating!: number;
}

@Output('WeaponRecord', 'How a user has fared with one weapon, in the revealed rounds of finished games.')
export class WeaponRecord {
  @Field(WeaponEnum, 'Which weapon.')
  weapon!: Weapon;

  @Field(Int, 'Rounds in which they threw it.')
  thrown!: number;

  @Field(Int, 'Rounds that it won.')
  won!: number;

  @Field(Int, 'Rounds that it lost.')
  lost!: number;

  @Field(Int, 'Rounds in which it met itself.')
  drawn!: number;
}

@Output('HeadToHead', "The caller's results against one user, from the caller's side.")
export class HeadToHead extends GameRecord {}
