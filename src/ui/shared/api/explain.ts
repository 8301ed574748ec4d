import { CombinedGraphQLErrors, LinkError, ServerError } from '@apollo/client';
import { attempt } from 'es-toolkit';
import type { FormattedExecutionResult } from 'graphql';
import { ApiError } from './api-error';

const UNREACHABLE = {
  message: 'The server cannot be reached. Check your connection and try again.',
  extensions: { code: 'SERVICE_UNAVAILABLE', reason: 'UNREACHABLE' },
};

const PAGE_FAULT = {
  message: 'Something went wrong in this page. Reload it and try again.',
  extensions: { code: 'INTERNAL_SERVER_ERROR', reason: 'PAGE_FAULT' },
};

/** Whatever an operation threw, as a reason and a sentence for the player. */
export function explain(error: unknown): ApiError {
  return LinkError.is(error) || CombinedGraphQLErrors.is(error)
    ? explainTransport(error)
    : new ApiError(PAGE_FAULT);
}

/** For an error that is known to have come from sending an operation. */
export function explainTransport(error: unknown): ApiError {
  return new ApiError(errorsIn(error)?.[0] ?? UNREACHABLE);
}

function errorsIn(error: unknown): FormattedExecutionResult['errors'] {
  if (CombinedGraphQLErrors.is(error)) return error.errors;
  // A request that is refused whole, such as over a rate limit, comes with an HTTP error status.
  if (ServerError.is(error))
    return attempt(() => JSON.parse(error.bodyText) as FormattedExecutionResult)[1]?.errors;
}
