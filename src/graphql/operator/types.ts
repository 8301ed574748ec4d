import { Field, Int } from 'type-graphql';
import { Output } from '../declare';
import { connectionOf } from '../paging';
import { User } from '../users/user-types';

/** Its fields are in `overview.ts`. */
@Output('Admin', 'What only the operator sees. A list without `first` holds up to 20.')
export class Admin {}

@Output('Policy', 'What the operator can change while the site runs.')
export class Policy {
  @Field(() => Boolean, { description: 'Whether `createUser` works.' })
  signUpsOpen!: boolean;

  @Field(() => Boolean, { description: 'Whether obscene names are refused for new players and tournaments.' })
  filterNames!: boolean;

  @Field(() => Boolean, { description: 'Whether hosted bots are published and run.' })
  hostsBots!: boolean;

  @Field(() => [String], {
    description: 'Words that no new name or title may hold, whether or not `filterNames` is on.',
  })
  blockedWords!: string[];
}

@Output('StuckMail', 'A message that the mail server has not taken yet.')
export class StuckMail {
  @Field(() => User, { description: 'Whom it is for.' })
  user!: User;

  @Field(() => String, { description: 'VERIFY, RESET or REMINDER.' })
  kind!: string;

  @Field(() => Date, { description: 'When it was asked for.' })
  queuedAt!: Date;

  @Field(() => Int, { description: 'How often it has been tried.' })
  attempts!: number;

  @Field(() => String, {
    nullable: true,
    description: "The server's last reply, or why it could not be reached, without addresses.",
  })
  lastReply!: string | null;
}

@Output('Farming', 'A player with many quick wins over new names that play nobody else.')
export class Farming {
  @Field(() => User, { description: 'The winner.' })
  user!: User;

  @Field(() => Int, { description: 'How many such wins.' })
  wins!: number;

  @Field(() => Int, { description: 'How many such names.' })
  opponents!: number;
}

@Output('AdminAction', 'One thing that the operator did.')
export class AdminAction {
  @Field(() => Date, { description: 'When.' })
  at!: Date;

  @Field(() => String, { description: 'Such as RENAMED, SUSPENDED or VOIDED. Later releases may add more.' })
  kind!: string;

  @Field(() => String, {
    nullable: true,
    description: "The player's or tournament's name at the time. `[deleted]` once the account is gone.",
  })
  subject!: string | null;

  @Field(() => String, { nullable: true, description: 'The new name, the code, or how many.' })
  detail!: string | null;
}

export const AdminActionConnection = connectionOf(
  AdminAction,
  'AdminActionConnection',
  'A page of the log, newest first.',
);
