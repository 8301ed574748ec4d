import { CombinedGraphQLErrors, LinkError, ServerError } from '@apollo/client';
import { attempt } from 'es-toolkit';
import type { FormattedExecutionResult } from 'graphql';
import type { Translate } from '#words';
import { REASONS } from '@/lib/reasons';
import { type RefusalEntries, word } from '@/lib/reasons/entry';
import { waitInWords } from '@/lib/time';
import { type Message, msg } from '@/lib/words/message';
import { ApiError } from './api-error';

const UNREACHABLE = new ApiError({
  message: '',
  extensions: { code: 'SERVICE_UNAVAILABLE', reason: 'UNREACHABLE' },
});
const PAGE_FAULT = new ApiError({
  message: '',
  extensions: { code: 'INTERNAL_SERVER_ERROR', reason: 'PAGE_FAULT' },
});

/** The page's own reasons, and those whose words in the API are meant for a program. */
const FOR_PLAYERS: Partial<Record<NonNullable<ApiError['reason']>, Message>> = {
  UNREACHABLE: msg('The server cannot be reached. Check your connection and try again.'),
  PAGE_FAULT: msg('Something went wrong in this page. Reload it and try again.'),
  NOT_SIGNED_IN: msg('You are not signed in any more. Sign in and try again.'),
};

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

function inWords(t: Translate, error: ApiError): ApiError {
  const { code, reason, field, values } = error;
  return new ApiError({ message: sentenceFor(t, error), extensions: { code, reason, field, ...values } });
}

function sentenceFor(t: Translate, { code, reason, values, message }: ApiError): string {
  if (reason === 'OVER_RATE')
    return t('That is too much for now. Try again {wait}.', {
      wait: waitInWords(Number(values.retryAfterSeconds), t.language),
    });
  if (!reason) return code === 'INTERNAL_SERVER_ERROR' ? t('Something went wrong on the server.') : message;
  // A newer server may have a reason that this page does not know.
  const wording = FOR_PLAYERS[reason] ?? (REASONS as RefusalEntries)[reason]?.say;
  return wording ? word(wording, values, t) : message;
}
