import { ApolloLink } from '@apollo/client';
import { mergeMap, of, tap } from 'rxjs';
import type { Reason } from '@/lib/reasons';
import { announceViewerChange } from './viewer-changes';

/** The first of these refusals sets a trial cookie, so the operation is sent once more. */
const COOKIE_UNTRIED: Reason[] = ['COOKIES_BLOCKED', 'COOKIE_NEEDS_HTTPS'];

/** These show that the account is no longer as the page has it. */
const OUT_OF_DATE: Reason[] = [
  'NOT_SIGNED_IN',
  'ACCOUNT_DELETED',
  'ACCOUNT_SUSPENDED',
  'CREDENTIAL_ENDED',
  'NAME_WOULD_BE_LOST',
  'NOTHING_TO_CONFIRM',
  'NO_SUCH_TOKEN',
  'DEAD_LINK',
];

function isRefused(result: ApolloLink.Result, reasons: readonly unknown[]): boolean {
  return 'errors' in result && reasons.includes(result.errors?.[0]?.extensions?.reason);
}

/** Keeps a page in step with its session's cookie. */
export const sessionLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    mergeMap((result) => (isRefused(result, COOKIE_UNTRIED) ? forward(operation) : of(result))),
    tap((result) => {
      if (isRefused(result, OUT_OF_DATE)) announceViewerChange();
    }),
  ),
);
