import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError, Kind } from 'graphql';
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
    const extensions = {
      code: cause.code,
      reason: cause.reason,
      ...faultyField(cause, error),
      ...cause.values,
    };
    return { message: cause.message, locations, path, extensions };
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

/** A refusal of a whole request, before anything of it runs. */
export function requestError(code: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code } });
}
