import { CombinedGraphQLErrors, LinkError, ServerError } from '@apollo/client';
import { attempt } from 'es-toolkit';
import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import { ApiError } from './api-error';

const UNREACHABLE = {
  message: 'The server cannot be reached. Check your connection and try again.',
  extensions: { code: 'SERVICE_UNAVAILABLE', reason: 'UNREACHABLE' },
};

const PAGE_FAULT = {
  message: 'Something went wrong in this page. Reload it and try again.',
  extensions: { code: 'INTERNAL_SERVER_ERROR', reason: 'PAGE_FAULT' },
};

/** The API's own words for this are meant for a program. */
const NOT_SIGNED_IN = 'You are not signed in any more. Sign in and try again.';

/** Whatever an operation threw, as a reason and a sentence for the player. */
export function explain(error: unknown): ApiError {
  return LinkError.is(error) || CombinedGraphQLErrors.is(error)
    ? explainTransport(error)
    : new ApiError(PAGE_FAULT);
}

/** For an error that is known to have come from sending an operation. */
export function explainTransport(error: unknown): ApiError {
  if (CombinedGraphQLErrors.is(error)) return forPlayer(error.errors[0]);
  // A request that is refused whole, such as over a rate limit, comes with an HTTP error status.
  return explainAnswer(ServerError.is(error) ? error.bodyText : null);
}

/** For the body of an answer with an HTTP error status, or null if none came. */
export function explainAnswer(body: string | null): ApiError {
  return forPlayer(attempt(() => JSON.parse(body ?? '') as FormattedExecutionResult)[1]?.errors?.[0]);
}

function forPlayer(error: GraphQLFormattedError = UNREACHABLE): ApiError {
  return new ApiError(
    error.extensions?.reason === 'NOT_SIGNED_IN' ? { ...error, message: NOT_SIGNED_IN } : error,
  );
}
