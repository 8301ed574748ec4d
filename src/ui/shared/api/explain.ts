import { CombinedGraphQLErrors, LinkError, ServerError } from '@apollo/client';
import { attempt } from 'es-toolkit';
import type { FormattedExecutionResult } from 'graphql';
import { isolateAll } from '@/lib/isolate';
import type { MessageKey, Translate } from '@/lib/words/catalogue';
import { waitInWords } from '@/lib/words/wait';
import { ApiError } from './api-error';

const UNREACHABLE = new ApiError({
  message: '',
  extensions: { code: 'SERVICE_UNAVAILABLE', reason: 'UNREACHABLE' },
});
const PAGE_FAULT = new ApiError({
  message: '',
  extensions: { code: 'INTERNAL_SERVER_ERROR', reason: 'PAGE_FAULT' },
});

/** Whatever an operation threw, as a reason and a sentence for the player. */
export function explain(t: Translate, error: unknown): ApiError {
  return inWords(t, LinkError.is(error) || CombinedGraphQLErrors.is(error) ? causeOf(error) : PAGE_FAULT);
}

/** For the body of an answer with an HTTP error status, or null if none came. */
export function explainAnswer(t: Translate, body: string | null): ApiError {
  return inWords(t, causeIn(body));
}

/** For an error that is known to have come from sending an operation. */
export function causeOf(error: unknown): ApiError {
  if (CombinedGraphQLErrors.is(error) && error.errors[0]) return new ApiError(error.errors[0]);
  // A request that is refused whole, such as over a rate limit, comes with an HTTP error status.
  return causeIn(ServerError.is(error) ? error.bodyText : null);
}

function causeIn(body: string | null): ApiError {
  const error = attempt(() => JSON.parse(body ?? '') as FormattedExecutionResult)[1]?.errors?.[0];
  return error ? new ApiError(error) : UNREACHABLE;
}

export function inWords(t: Translate, error: ApiError): ApiError {
  const { code, reason, field, values } = error;
  return new ApiError({ message: sentenceFor(t, error), extensions: { code, reason, field, ...values } });
}

function sentenceFor(t: Translate, { code, reason, values, message }: ApiError): string {
  if (reason === 'OVER_RATE')
    return t('reasons.OVER_RATE', { wait: waitInWords(t, Number(values.retryAfterSeconds)) });
  if (!reason) return code === 'INTERNAL_SERVER_ERROR' ? t('reasons.SERVER_FAULT') : message;
  // Some reasons are worded only for programs, and a newer server may have one that this page does not know.
  const key = `reasons.${reason}` as MessageKey;
  return t.has(key) ? t(key, isolateAll(values)) : message;
}
