import type { FaultValues } from '../bots/fault';
import { reason } from './reason';

export const BOT_REASONS = {
  NO_SUCH_BOT: reason('NOT_FOUND', 'name'),
  NOT_THE_AUTHOR: reason('FORBIDDEN', 'name'),
  BOT_HOSTING_OFF: reason('FORBIDDEN'),
  BOT_SUSPENDED: reason('FORBIDDEN', 'name'),
  BOT_HAS_NO_SIGN_IN: reason('BAD_REQUEST', 'name'),
  BOT_NAME_TAKEN: reason('CONFLICT', 'name'),
  TOO_MANY_BOTS: reason<{ max: number }>('BAD_REQUEST'),
  BOT_IN_ANOTHER_LEAGUE: reason('CONFLICT', 'club'),
  BOT_ENTRIES_CLOSED: reason('FORBIDDEN', 'club'),
  BOT_LEAGUE_FULL: reason<{ max: number }>('CONFLICT'),
  BOT_SOURCE_TOO_LONG: reason<{ max: number }>('BAD_USER_INPUT', 'source'),
  BOT_SOURCE_NOT_TEXT: reason('BAD_USER_INPUT', 'source'),
  BOT_SYNTAX: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_WITHOUT_CHOOSE: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_THREW: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_BAD_WEAPON: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_THROW_BUDGET: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_MATCH_BUDGET: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_MEMORY: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_STACK: reason<FaultValues>('BAD_USER_INPUT', 'source'),
  BOT_TOO_SLOW: reason<FaultValues>('BAD_USER_INPUT', 'source'),
};
