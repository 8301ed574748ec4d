import type api from '../../../messages/en/api.json';
import { reason } from './reason';

export type RateLimit = keyof typeof api.rateSubjects;

export const REQUEST_REASONS = {
  BAD_SYNTAX: reason('GRAPHQL_PARSE_FAILED'),
  DOCUMENT_TOO_LONG: reason<{ max: number }>('GRAPHQL_PARSE_FAILED'),
  DOCUMENT_INVALID: reason('GRAPHQL_VALIDATION_FAILED'),
  DOCUMENT_TOO_DEEP: reason<{ max: number }>('GRAPHQL_VALIDATION_FAILED'),
  TOO_MANY_ALIASES: reason<{ max: number }>('GRAPHQL_VALIDATION_FAILED'),
  FIELD_REPEATED: reason<{ max: number; name: string }>('GRAPHQL_VALIDATION_FAILED'),
  DOCUMENT_TOO_COSTLY: reason<{ max: number; cost: number }>('GRAPHQL_VALIDATION_FAILED'),
  DIRECTIVE_ON_SUBSCRIPTION: reason<{ name: string }>('GRAPHQL_VALIDATION_FAILED'),
  NO_SUCH_OPERATION: reason('OPERATION_RESOLUTION_FAILURE'),
  NO_PERSISTED_QUERIES: reason('PERSISTED_QUERY_NOT_SUPPORTED'),
  WRONG_TYPE: reason('BAD_USER_INPUT'),
  OUT_OF_RANGE: reason<{ field: string; min: number; max: number; value: number }>('BAD_USER_INPUT'),
  OVER_RATE: reason<{ limit: RateLimit; points: number; seconds: number; retryAfterSeconds: number }>(
    'RATE_LIMITED',
  ),
  REQUEST_TOO_LARGE: reason<{ maxKilobytes: number }>('BAD_REQUEST'),
  REQUEST_UNREADABLE: reason('BAD_REQUEST'),
  REQUEST_MALFORMED: reason('BAD_REQUEST'),
  LOCAL_ONLY: reason('FORBIDDEN'),
  NEEDS_STREAM: reason('BAD_REQUEST'),
  MUTATION_NEEDS_POST: reason('BAD_REQUEST'),
  TOO_MANY_SOCKETS: reason<{ max: number }>('RATE_LIMITED'),
  TOO_MANY_SOCKETS_AT_ADDRESS: reason<{ max: number }>('RATE_LIMITED'),
  TOO_MANY_OPERATIONS: reason<{ max: number }>('BAD_REQUEST'),
  SUBSCRIPTIONS_TOO_COSTLY: reason<{ max: number }>('BAD_REQUEST'),
  SOCKET_CLOSING: reason('SERVICE_UNAVAILABLE'),
  CREDENTIAL_ENDED: reason('UNAUTHENTICATED'),
  READER_TOO_SLOW: reason('SERVICE_UNAVAILABLE'),

  MIN_GAMES_WITH_RATING: reason('BAD_USER_INPUT', 'minGames'),
  PERIOD_WITH_RATING: reason('BAD_USER_INPUT', 'period'),
  PREVIOUS_WITHOUT_PERIOD: reason('BAD_USER_INPUT', 'previous'),
  BAD_CURSOR: reason('BAD_USER_INPUT', 'after'),
  BAD_BEFORE_CURSOR: reason('BAD_USER_INPUT', 'before'),
  PAGING_BOTH_WAYS: reason('BAD_USER_INPUT', 'after'),

  DATABASE_AWAY: reason('SERVICE_UNAVAILABLE'),
  DATABASE_BUSY: reason('SERVICE_UNAVAILABLE'),
  DISK_FULL: reason('SERVICE_UNAVAILABLE'),
  NODE_STARTING: reason('SERVICE_UNAVAILABLE'),
  NODE_STOPPING: reason('SERVICE_UNAVAILABLE'),
};
