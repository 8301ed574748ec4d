import { waitInWords } from '../time';
import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

/** What each rate limit counts. */
export const RATE_SUBJECTS = {
  userOperations: 'operation points for one user',
  ipOperations: 'operation points from one address',
  userGames: 'new games left unfinished by one user',
  ipGames: 'new games from one address',
  signUps: 'sign-ups from one address',
  ipPasswords: 'password attempts from one address',
  namePasswords: 'password attempts for one name from one address',
  accountPasswords: 'password attempts for one name',
  recipientMail: 'confirmations, or reset links, for one e-mail address',
  ipMail: 'messages asked for from one address',
  exports: 'downloads by one user',
  tournaments: 'new tournaments from one address',
  codeGuesses: 'wrong tournament codes from one address',
  cheers: 'cheers by one user',
  adminGuesses: 'wrong admin tokens from one address',
};
export type RateLimit = keyof typeof RATE_SUBJECTS;

interface Limit {
  max: number;
}

interface OverRate {
  limit: RateLimit;
  points: number;
  seconds: number;
  retryAfterSeconds: number;
}

const DOCUMENT_REASONS = {
  BAD_SYNTAX: { code: 'GRAPHQL_PARSE_FAILED', say: 'The document is not GraphQL.' },
  DOCUMENT_TOO_LONG: {
    code: 'GRAPHQL_PARSE_FAILED',
    say: ({ max }: Limit) => `The document has more than ${max} tokens, which is the limit.`,
  },
  DOCUMENT_INVALID: { code: 'GRAPHQL_VALIDATION_FAILED', say: 'The document does not fit the schema.' },
  DOCUMENT_TOO_DEEP: {
    code: 'GRAPHQL_VALIDATION_FAILED',
    say: ({ max }: Limit) => `The document has more than ${max} levels, which is the limit.`,
  },
  TOO_MANY_ALIASES: {
    code: 'GRAPHQL_VALIDATION_FAILED',
    say: ({ max }: Limit) => `The document has more than ${max} aliases, which is the limit.`,
  },
  FIELD_REPEATED: {
    code: 'GRAPHQL_VALIDATION_FAILED',
    say: ({ name, max }: Limit & { name: string }) =>
      `"${name}" appears more than ${max} times, which is the limit.`,
  },
  DOCUMENT_TOO_COSTLY: {
    code: 'GRAPHQL_VALIDATION_FAILED',
    say: ({ cost, max }: Limit & { cost: number }) =>
      `This operation costs ${cost} and the limit is ${max}. Ask for smaller pages or fewer fields, or give "rounds" a "last".`,
  },
  DIRECTIVE_ON_SUBSCRIPTION: {
    code: 'GRAPHQL_VALIDATION_FAILED',
    say: ({ name }: { name: string }) => `@${name} cannot be used at the top of a subscription.`,
  },
  NO_SUCH_OPERATION: {
    code: 'OPERATION_RESOLUTION_FAILURE',
    say: 'operationName must name one operation of the document.',
  },
  NO_PERSISTED_QUERIES: { code: 'PERSISTED_QUERY_NOT_SUPPORTED', say: 'Send the document itself.' },
  WRONG_TYPE: { code: 'BAD_USER_INPUT', say: 'A variable or an argument is missing, or of the wrong type.' },
} satisfies RefusalEntries;

export const REQUEST_REASONS = {
  ...DOCUMENT_REASONS,
  OUT_OF_RANGE: {
    code: 'BAD_USER_INPUT',
    say: msg<{ field: string; min: number; max: number; value: number }>(
      '{field} must be from {min} to {max}, not {value}.',
    ),
  },
  OVER_RATE: {
    code: 'RATE_LIMITED',
    say: ({ limit, points, seconds, retryAfterSeconds }: OverRate) =>
      `The limit is ${points} ${RATE_SUBJECTS[limit]} in ${seconds} s. Try again ${waitInWords(retryAfterSeconds, 'en')}.`,
  },
  REQUEST_TOO_LARGE: {
    code: 'BAD_REQUEST',
    say: msg<{ maxKilobytes: number }>('The request is larger than {maxKilobytes} kB, which is the limit.'),
  },
  REQUEST_UNREADABLE: {
    code: 'BAD_REQUEST',
    say: 'The request could not be read. Send a JSON object in UTF-8, such as {"query": "{ totals { users } }"}.',
  },
  REQUEST_MALFORMED: {
    code: 'BAD_REQUEST',
    say: 'The method, a header or a parameter does not fit GraphQL over HTTP.',
  },
  LOCAL_ONLY: {
    code: 'FORBIDDEN',
    say: msg(
      'This site answers only at localhost, and only to pages from there. To reach it by another name, its operator must set PUBLIC_URL.',
    ),
  },
  NEEDS_STREAM: {
    code: 'BAD_REQUEST',
    say: 'Subscriptions need a WebSocket or an event stream. Connect to this address with graphql-ws, or send "Accept: text/event-stream".',
  },
  MUTATION_NEEDS_POST: {
    code: 'BAD_REQUEST',
    say: 'Send a mutation with POST.',
  },
  TOO_MANY_SOCKETS: {
    code: 'RATE_LIMITED',
    say: msg<{ max: number }>('The limit is {max} sockets for one user.'),
  },
  TOO_MANY_SOCKETS_AT_ADDRESS: {
    code: 'RATE_LIMITED',
    say: msg<{ max: number }>('The limit is {max} sockets from one address.'),
  },
  TOO_MANY_OPERATIONS: {
    code: 'BAD_REQUEST',
    say: msg<{ max: number }>(
      'A socket may run {max} subscriptions and other operations at once. End one first.',
    ),
  },
  SUBSCRIPTIONS_TOO_COSTLY: {
    code: 'BAD_REQUEST',
    say: msg<{ max: number }>(
      'The subscriptions from one address may cost {max} together. End one, or ask for less.',
    ),
  },
  SOCKET_CLOSING: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('This socket is closing. Connect again.'),
  },
  CREDENTIAL_ENDED: {
    code: 'UNAUTHENTICATED',
    say: msg('This session or token has ended.'),
  },
  READER_TOO_SLOW: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('This subscription fell too far behind. Subscribe again.'),
  },
} satisfies RefusalEntries;
