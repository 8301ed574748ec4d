import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError, Kind } from 'graphql';
import type { Logger } from 'pino';
import type { Reason } from '@/lib/reasons';
import { Refusal } from '@/lib/refusal';
import { refusalInEnglish } from '@/lib/words/english';

const UNEXPECTED = 'INTERNAL_SERVER_ERROR';

/** Apollo Server and graphql-js word these errors themselves, and give only a code. */
const REASON_BY_CODE: Record<string, Reason> = {
  GRAPHQL_PARSE_FAILED: 'BAD_SYNTAX',
  GRAPHQL_VALIDATION_FAILED: 'DOCUMENT_INVALID',
  OPERATION_RESOLUTION_FAILURE: 'NO_SUCH_OPERATION',
  PERSISTED_QUERY_NOT_SUPPORTED: 'NO_PERSISTED_QUERIES',
  BAD_USER_INPUT: 'WRONG_TYPE',
  BAD_REQUEST: 'REQUEST_MALFORMED',
};

/** What a client is told of an error, on every transport. */
export function presentError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Logger,
): GraphQLFormattedError {
  const { message, locations, path } = formatted;
  const cause =
    error instanceof GraphQLError && error.originalError instanceof Refusal
      ? error.originalError
      : unwrapResolverError(error);
  if (cause instanceof Refusal) {
    const extensions = {
      code: cause.code,
      reason: cause.reason,
      ...faultyField(cause, error),
      ...cause.values,
    };
    return { message: refusalInEnglish(cause), locations, path, extensions };
  }
  // graphql-js raises its own errors while reading variables and arguments, with no code.
  const isWrongType = cause instanceof GraphQLError && /^(Variable|Argument) "/.test(message);
  const given = (formatted.extensions?.code as string | undefined) ?? UNEXPECTED;
  const code = given === UNEXPECTED && isWrongType ? 'BAD_USER_INPUT' : given;
  if (code !== UNEXPECTED)
    return {
      message: withHint(message),
      locations,
      path,
      extensions: { code, reason: REASON_BY_CODE[code] },
    };
  log.error({ err: cause, path }, 'An operation failed');
  return { message: 'Something went wrong on the server.', locations, path, extensions: { code } };
}

/** One argument goes by several names, so this takes the one that the failing field was given. */
function faultyField({ fields }: Refusal, error: unknown): { field?: string } {
  const node = error instanceof GraphQLError ? error.nodes?.[0] : undefined;
  const given = node?.kind === Kind.FIELD ? node.arguments?.map(({ name }) => name.value) : undefined;
  const field = fields.find((name) => given?.includes(name)) ?? fields[0];
  return field ? { field } : {};
}

function withHint(message: string): string {
  return /"Weapon!?"/.test(message) ? `${message} A weapon is ROCK, PAPER or SCISSORS.` : message;
}

/** Whatever was thrown before an operation ran. An invalid document throws all its errors together. */
export function asGraphQLErrors(error: Error): GraphQLError[] {
  if (error instanceof AggregateError && error.errors.every((each) => each instanceof GraphQLError))
    return error.errors;
  return [error instanceof GraphQLError ? error : new GraphQLError(error.message, { originalError: error })];
}
