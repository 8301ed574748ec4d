import { ID } from 'type-graphql';
import type { LinkPurpose } from '@/services/users/links';
import { enumOf, Field, OptionalField, Output } from '../declare';
import { User } from './user-types';

const LinkPurposeEnum = enumOf<LinkPurpose>('LinkPurpose', 'What a link does.', {
  VERIFY: 'Confirms an address, through `verifyEmail`.',
  RESET: 'Sets a password, through `resetPassword`.',
});

@Output('Viewer', "The caller's own account.")
export class Viewer {
  @Field(User, 'Its public side.')
  user!: User;

  @OptionalField(String, 'Null if there is none, and for an API token.')
  email!: string | null;

  @Field(Boolean, 'Whether the link sent to the address has been followed.')
  emailVerified!: boolean;

  @Field(Boolean, 'Whether the mail server refused the last message to the address for good.')
  emailRefused!: boolean;

  @OptionalField(String, 'The name that the operator took away, until `dismissRename`.')
  renamedFrom!: string | null;

  @Field(Boolean, 'Without a password, signing out loses the name.')
  hasPassword!: boolean;

  @Field(Boolean, 'Whether to mail a confirmed address about moves that are owed.')
  reminders!: boolean;

  @Field(String, 'The language of their mail: en, es, de, fr, ja or zh.')
  language!: string;
}

@Output('Session', 'Proof of having signed in.')
export class Session {
  @Field(String, "Goes in `Authorization: Bearer <token>`. The app's own pages get a cookie too.")
  token!: string;

  @Field(User, 'Who is signed in.')
  user!: User;
}

@Output('ApiToken', 'A personal API token, without its secret.')
export class ApiToken {
  @Field(ID, 'For `revokeApiToken`.')
  id!: number;

  @Field(String, 'What its owner called it.')
  label!: string;

  @Field(Date, 'When it was made.')
  createdAt!: Date;

  @Field(Date, 'When it was last used, to within a minute; at first, when it was made.')
  lastUsedAt!: Date;
}

@Output('NewApiToken', 'An API token that has just been made.')
export class NewApiToken {
  @Field(String, 'The secret. It is shown this once.')
  token!: string;

  @Field(ApiToken, 'How it will be listed.')
  apiToken!: ApiToken;
}

@Output('AccountLink', 'A link that confirms an address or resets a password.')
export class AccountLink {
  @Field(LinkPurposeEnum, 'Which of the two it does.')
  purpose!: LinkPurpose;

  @Field(User, 'Whose account it is for.')
  user!: User;

  @Field(Boolean, 'Whether the address that it confirms is confirmed already.')
  done!: boolean;
}
