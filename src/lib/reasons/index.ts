import type api from '../../../messages/en/api.json';
import type { FaultValues } from '../bots/fault';

export type RefusalCode =
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'RATE_LIMITED'
  | 'SERVICE_UNAVAILABLE'
  | 'GRAPHQL_PARSE_FAILED'
  | 'GRAPHQL_VALIDATION_FAILED'
  | 'OPERATION_RESOLUTION_FAILURE'
  | 'PERSISTED_QUERY_NOT_SUPPORTED';

interface ReasonEntry<Values> {
  code: RefusalCode;
  /** The argument at fault, by each name that it has in the API. */
  fields: readonly string[];
  /** Never set: it only carries the type. */
  values?: Values;
}

function reason<Values = Record<never, never>>(code: RefusalCode, ...fields: string[]): ReasonEntry<Values> {
  return { code, fields };
}

export type RateLimit = keyof typeof api.rateSubjects;

/** Every reason for refusing. A released reason keeps its name, code and values. Their words are in `messages/`. */
export const REASONS = {
  // Games
  NO_SUCH_GAME: reason('NOT_FOUND', 'gameId', 'id'),
  NOT_A_PLAYER: reason('FORBIDDEN'),
  GAME_OVER: reason('BAD_REQUEST'),
  GAME_CANCELLED: reason('BAD_REQUEST'),
  GAME_NOT_STARTED: reason('BAD_REQUEST'),
  GAME_TOO_BUSY: reason('SERVICE_UNAVAILABLE'),
  OPPONENT_IS_SELF: reason('BAD_USER_INPUT', 'opponent'),
  OPPONENT_DELETED: reason('BAD_REQUEST'),
  NOT_HOUSE_PLAYERS: reason('BAD_USER_INPUT', 'names'),
  TWO_LENGTHS: reason('BAD_USER_INPUT', 'totalRounds'),
  TOO_MANY_GAMES: reason<{ max: number }>('BAD_REQUEST'),
  TOO_MANY_CHALLENGES: reason<{ max: number }>('BAD_REQUEST'),
  OPPONENT_OVERBOOKED: reason<{ max: number }>('BAD_REQUEST', 'opponent'),
  SEATS_TAKEN: reason('CONFLICT'),
  SEAT_RESERVED: reason('FORBIDDEN'),
  ALREADY_CHOSEN: reason('CONFLICT'),
  WRONG_ROUND: reason<{ round: number; nextRound: number }>('BAD_REQUEST', 'round'),
  ROUND_NOT_OPEN: reason<{ round: number }>('BAD_REQUEST', 'round'),
  ALL_ROUNDS_FILLED: reason('BAD_REQUEST'),
  TOO_LATE_TO_CANCEL: reason('BAD_REQUEST'),
  CANNOT_RESIGN: reason('BAD_REQUEST'),
  REMATCH_TOO_SOON: reason('BAD_REQUEST'),
  NOBODY_JOINED: reason('BAD_REQUEST'),

  // Tournaments
  NO_SUCH_TOURNAMENT: reason('NOT_FOUND', 'code'),
  TOURNAMENT_NAME_LENGTH: reason<{ min: number; max: number }>('BAD_USER_INPUT', 'name'),
  TOURNAMENT_NAME_UNPRINTABLE: reason('BAD_USER_INPUT', 'name'),
  MINUTES_WITHOUT_CLOCK: reason('BAD_USER_INPUT', 'minutes'),
  BAD_START_TIME: reason('BAD_USER_INPUT', 'startsAt'),
  TOO_MANY_FOR_FORMAT: reason<{ count: number; max: number }>('BAD_USER_INPUT', 'format'),
  TOO_MANY_TOURNAMENTS: reason<{ max: number }>('BAD_REQUEST'),
  NOT_THE_HOST: reason('FORBIDDEN'),
  TOURNAMENT_FULL: reason<{ max: number }>('CONFLICT'),
  TOURNAMENT_BEGUN: reason('BAD_REQUEST'),
  TOURNAMENT_NOT_BEGUN: reason('BAD_REQUEST'),
  NOT_AN_ARENA: reason('BAD_REQUEST'),
  NOT_PLAYING: reason('BAD_REQUEST'),
  TOURNAMENT_OVER: reason('BAD_REQUEST'),
  TOURNAMENT_CANCELLED: reason('BAD_REQUEST'),
  TOURNAMENT_NOT_FINISHED: reason('BAD_REQUEST'),
  TOO_FEW_ENTRANTS: reason<{ min: number }>('BAD_REQUEST'),
  REMOVED_FROM_TOURNAMENT: reason('FORBIDDEN'),
  NOT_AN_ENTRANT: reason('NOT_FOUND', 'name'),
  NOT_A_HOUSE_PLAYER: reason('BAD_USER_INPUT', 'name'),
  NOT_A_FAN: reason('BAD_REQUEST'),
  MATCH_CANNOT_BE_CANCELLED: reason('BAD_REQUEST'),
  MATCH_HAS_NO_REMATCH: reason('BAD_REQUEST'),

  // Clubs
  NO_SUCH_CLUB: reason('NOT_FOUND', 'club', 'id'),
  NO_SUCH_INVITATION: reason('NOT_FOUND', 'code'),
  NOT_A_MEMBER: reason('NOT_FOUND', 'opponent', 'userId'),
  NOT_AN_OWNER: reason('FORBIDDEN'),
  OWNER_REMOVES_SELF: reason('BAD_REQUEST', 'userId'),
  REMOVED_FROM_CLUB: reason('FORBIDDEN'),
  CLUB_FULL: reason<{ max: number }>('CONFLICT'),
  TOO_MANY_CLUBS: reason<{ max: number }>('BAD_REQUEST'),
  NAME_TAKEN_IN_GROUP: reason('CONFLICT', 'name', 'memberName'),
  UNKNOWN_TIME_ZONE: reason('BAD_USER_INPUT', 'timeZone'),
  CLUB_NAME_LENGTH: reason<{ min: number; max: number }>('BAD_USER_INPUT', 'name'),
  CLUB_NAME_UNPRINTABLE: reason('BAD_USER_INPUT', 'name'),
  CHAT_URL_REFUSED: reason<{ hosts: string }>('BAD_USER_INPUT', 'url'),
  NO_CHAT: reason('BAD_REQUEST'),

  // Bots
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

  // Accounts
  NOT_SIGNED_IN: reason('UNAUTHENTICATED'),
  SIGN_IN_FAILED: reason('UNAUTHENTICATED'),
  COOKIES_BLOCKED: reason('BAD_REQUEST'),
  COOKIE_NEEDS_HTTPS: reason<{ url: string }>('BAD_REQUEST'),
  ORIGIN_UNKNOWN: reason('BAD_REQUEST'),
  NAME_WOULD_BE_LOST: reason<{ name: string }>('CONFLICT'),
  ACCOUNT_DELETED: reason('UNAUTHENTICATED'),
  NEEDS_SESSION: reason('FORBIDDEN'),
  NEEDS_ADMIN_TOKEN: reason('UNAUTHENTICATED'),
  NOT_THE_OPERATOR: reason('FORBIDDEN'),
  PASSWORD_LENGTH: reason<{ min: number; max: number }>('BAD_USER_INPUT', 'password'),
  PASSWORD_NEEDED: reason('FORBIDDEN', 'currentPassword'),
  WRONG_PASSWORD: reason('FORBIDDEN', 'currentPassword'),
  PASSWORD_JUST_CHANGED: reason('CONFLICT'),
  BAD_EMAIL: reason('BAD_USER_INPUT', 'email'),
  UNKNOWN_LANGUAGE: reason<{ known: string }>('BAD_USER_INPUT', 'language'),
  NO_MAIL: reason('BAD_REQUEST'),
  NOTHING_TO_CONFIRM: reason('BAD_REQUEST'),
  EMAIL_REFUSED: reason('BAD_REQUEST'),
  DEAD_LINK: reason('NOT_FOUND', 'token'),
  DEAD_DEVICE_CODE: reason('NOT_FOUND', 'code'),
  UNKNOWN_UNSUBSCRIBE_LINK: reason('NOT_FOUND', 'token'),
  BAD_TOKEN_LABEL: reason<{ max: number }>('BAD_USER_INPUT', 'label'),
  TOO_MANY_TOKENS: reason<{ max: number }>('BAD_REQUEST'),
  NO_SUCH_TOKEN: reason('NOT_FOUND', 'id'),

  NO_SUCH_USER: reason('NOT_FOUND', 'name', 'opponent'),
  HOUSE_PLAYER: reason('BAD_REQUEST', 'name'),
  NO_SUCH_USER_ID: reason('NOT_FOUND', 'id'),
  NAME_TAKEN: reason('CONFLICT', 'newName', 'name'),
  NAME_LOOKS_TAKEN: reason<{ takenName: string }>('CONFLICT', 'newName', 'name'),
  NAME_LENGTH: reason<{ min: number; max: number }>('BAD_USER_INPUT', 'newName', 'name'),
  NAME_INVISIBLE: reason('BAD_USER_INPUT', 'newName', 'name'),
  NAME_CHARACTER: reason<{ character: string }>('BAD_USER_INPUT', 'newName', 'name'),
  NAME_STACKS_ACCENTS: reason<{ max: number }>('BAD_USER_INPUT', 'newName', 'name'),
  NAME_NEEDS_LETTER: reason('BAD_USER_INPUT', 'newName', 'name'),
  NAME_MIXES_SCRIPTS: reason('BAD_USER_INPUT', 'newName', 'name'),

  ACCOUNT_SUSPENDED: reason('FORBIDDEN'),
  OPPONENT_SUSPENDED: reason('BAD_REQUEST', 'opponent', 'gameId'),
  SIGN_UPS_CLOSED: reason('FORBIDDEN'),
  NAME_RETIRED: reason('CONFLICT', 'name'),
  NAME_RESERVED: reason('CONFLICT', 'name'),
  NAME_OBSCENE: reason('BAD_USER_INPUT', 'name'),
  BAD_BLOCKED_WORDS: reason<{ max: number; maxLength: number }>('BAD_USER_INPUT', 'blockedWords'),

  // Requests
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

export type Reason = keyof typeof REASONS;
export type ValuesOf<R extends Reason> = NonNullable<(typeof REASONS)[R]['values']>;
