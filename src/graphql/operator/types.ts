import { ID, Int } from 'type-graphql';
import { OWNERS_SHOWN } from '@/lib/club/rules';
import { Field, OptionalField, Output } from '../declare';
import { ListSize } from '../guards/list-size';
import { connectionOf } from '../paging';
import { User } from '../users/user-types';

/** Its fields are in `overview.ts`. */
@Output('Admin', 'What only the operator sees. A list without `first` holds up to 20.')
export class Admin {}

@Output('Policy', 'What the operator can change while the site runs.')
export class Policy {
  @Field(Boolean, 'Whether `createUser` works.')
  signUpsOpen!: boolean;

  @Field(Boolean, 'Whether obscene names are refused for new players and tournaments.')
  filterNames!: boolean;

  @Field(Boolean, 'Whether hosted bots are published and run.')
  hostsBots!: boolean;

  @Field([String], 'Words that no new name or title may hold, whether or not `filterNames` is on.')
  blockedWords!: string[];
}

@Output('StuckMail', 'A message that the mail server has not taken yet.')
export class StuckMail {
  @Field(User, 'Whom it is for.')
  user!: User;

  @Field(String, 'VERIFY, RESET or REMINDER.')
  kind!: string;

  @Field(Date, 'When it was asked for.')
  queuedAt!: Date;

  @Field(Int, 'How often it has been tried.')
  attempts!: number;

  @OptionalField(String, "The server's last reply, or why it could not be reached, without addresses.")
  lastReply!: string | null;
}

@Output('Farming', 'A player with many quick wins over new names that play nobody else.')
export class Farming {
  @Field(User, 'The winner.')
  user!: User;

  @Field(Int, 'How many such wins.')
  wins!: number;

  @Field(Int, 'How many such names.')
  opponents!: number;
}

@Output('AdminAction', 'One thing that the operator did.')
export class AdminAction {
  @Field(Date, 'When.')
  at!: Date;

  @Field(String, 'Such as RENAMED, SUSPENDED or VOIDED. Later releases may add more.')
  kind!: string;

  @OptionalField(
    String,
    "The player's or tournament's name at the time. `[deleted]` once the account is gone.",
  )
  subject!: string | null;

  @OptionalField(String, 'The new name, the code, or how many.')
  detail!: string | null;
}

export const AdminActionConnection = connectionOf(
  AdminAction,
  'AdminActionConnection',
  'A page of the log, newest first.',
);

@Output('AdminClub', 'What the operator sees of a club.')
export class AdminClub {
  @Field(ID, 'For `adminCloseClub`.')
  id!: string;

  @Field(String, 'Any printable text.')
  name!: string;

  @Field(Int, 'How many are in it.')
  memberCount!: number;

  @Field([User], 'Up to five, in the order of joining.')
  @ListSize(OWNERS_SHOWN)
  owners!: User[];

  @Field(Date, 'When it was made.')
  createdAt!: Date;
}

export const AdminClubConnection = connectionOf(
  AdminClub,
  'AdminClubConnection',
  'A page of clubs, newest first.',
);
