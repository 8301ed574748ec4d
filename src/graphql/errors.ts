import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '@/lib/refusal';

const UNEXPECTED = 'INTERNAL_SERVER_ERROR';

/** What a client is told of an error, on HTTP and WebSocket alike. */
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
    return { message: cause.message, locations, path, extensions: { code: cause.code, ...cause.details } };
  }
  const code = formatted.extensions?.code ?? UNEXPECTED;
  if (code !== UNEXPECTED) return { message: withHint(message), locations, path, extensions: { code } };
  // graphql-js raises its own errors while reading variables and arguments, with no code.
  if (cause instanceof GraphQLError && /^(Variable|Argument) "/.test(message)) {
    return { message: withHint(message), locations, path, extensions: { code: 'BAD_USER_INPUT' } };
  }
  log.error({ err: cause, path }, 'An operation failed');
  return { message: 'Something went wrong on the server.', locations, path, extensions: { code } };
}

function withHint(message: string): string {
  return /"Weapon!?"/.test(message) ? `${message} A weapon is ROCK, PAPER or SCISSORS.` : message;
}

/** A refusal of a whole request, before anything of it runs. */
export function requestError(code: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code } });
}
