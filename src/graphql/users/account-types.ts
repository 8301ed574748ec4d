import { Field, ID } from 'type-graphql';
import type { LinkPurpose } from '@/services/users/links';
import { enumOf, Output } from '../declare';
import { User } from './user-types';

const LinkPurposeEnum = enumOf<LinkPurpose>('LinkPurpose', 'What a link does.', {
  VERIFY: 'Confirms an address, through `verifyEmail`.',
  RESET: 'Sets a password, through `resetPassword`.',
});

@Output('Viewer', "The caller's own account.")
export class Viewer {
  @Field(() => User, { description: 'Its public side.' })
  user!: User;

  @Field(() => String, { nullable: true, description: 'Null if there is none, and for an API token.' })
  email!: string | null;

  @Field(() => Boolean, { description: 'Whether the link sent to the address has been followed.' })
  emailVerified!: boolean;

  @Field(() => Boolean, {
    description: 'Whether the mail server refused the last message to the address for good.',
  })
  emailRefused!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'The name that the operator took away, until `dismissRename`.',
  })
  renamedFrom!: string | null;

  @Field(() => Boolean, { description: 'Without a password, signing out loses the name.' })
  hasPassword!: boolean;

  @Field(() => Boolean, { description: 'Whether to mail a confirmed address about moves that are owed.' })
  reminders!: boolean;

  @Field(() => String, { description: 'The language of their mail: en, es, de, fr, ja or zh.' })
  language!: string;
}

@Output('Session', 'Proof of having signed in.')
export class Session {
  @Field(() => String, {
    description: "Goes in `Authorization: Bearer <token>`. The app's own pages get a cookie too.",
  })
  token!: string;

  @Field(() => User, { description: 'Who is signed in.' })
  user!: User;
}

@Output('ApiToken', 'A personal API token, without its secret.')
export class ApiToken {
  @Field(() => ID, { description: 'For `revokeApiToken`.' })
  id!: number;

  @Field(() => String, { description: 'What its owner called it.' })
  label!: string;

  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => Date, {
    description: 'When it was last used, to within a minute; at first, when it was made.',
  })
  lastUsedAt!: Date;
}

@Output('NewApiToken', 'An API token that has just been made.')
export class NewApiToken {
  @Field(() => String, { description: 'The secret. It is shown this once.' })
  token!: string;

  @Field(() => ApiToken, { description: 'How it will be listed.' })
  apiToken!: ApiToken;
}

@Output('AccountLink', 'A link that confirms an address or resets a password.')
export class AccountLink {
  @Field(() => LinkPurposeEnum, { description: 'Which of the two it does.' })
  purpose!: LinkPurpose;

  @Field(() => User, { description: 'Whose account it is for.' })
  user!: User;

  @Field(() => Boolean, { description: 'Whether the address that it confirms is confirmed already.' })
  done!: boolean;
}
