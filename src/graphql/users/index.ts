import { AccountResolver } from './account';
import { ApiTokenResolver } from './api-tokens';
import { DeviceResolver } from './devices';
import { UserResolver } from './directory';
import { SessionResolver } from './sessions';

export const USER_RESOLVERS = [
  DeviceResolver,
  AccountResolver,
  ApiTokenResolver,
  SessionResolver,
  UserResolver,
];
