import { AccountResolver } from './account';
import { ApiTokenResolver } from './api-tokens';
import { UserResolver } from './directory';
import { SessionResolver } from './sessions';

export const USER_RESOLVERS = [AccountResolver, ApiTokenResolver, SessionResolver, UserResolver];
