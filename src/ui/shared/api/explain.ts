import { CombinedGraphQLErrors, ServerError } from '@apollo/client';
import type { FormattedExecutionResult } from 'graphql';
import { attempt } from 'es-toolkit';
import { ApiError } from './api-error';

/** Whatever Apollo Client threw, as a code and a sentence for the player. */
export function explain(error: unknown): ApiError {
  const [first] = errorsIn(error) ?? [];
  return first
    ? new ApiError(String(first.extensions?.code), first.message)
    : new ApiError(
        'SERVICE_UNAVAILABLE',
        'The server cannot be reached. Check your connection and try again.',
      );
}

function errorsIn(error: unknown): FormattedExecutionResult['errors'] {
  if (CombinedGraphQLErrors.is(error)) return error.errors;
  // A request that is refused whole, such as over a rate limit, comes with an HTTP error status.
  if (ServerError.is(error))
    return attempt(() => JSON.parse(error.bodyText) as FormattedExecutionResult)[1]?.errors;
}
