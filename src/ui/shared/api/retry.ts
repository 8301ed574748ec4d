import { ApolloLink, CombinedGraphQLErrors } from '@apollo/client';
import { OperationTypeNode } from 'graphql';
import {
  defer,
  EMPTY,
  fromEvent,
  identity,
  type Observable,
  race,
  retry,
  tap,
  throwError,
  timeout,
  timer,
} from 'rxjs';
import { causeOf } from './explain';

const MAX_WAIT_MS = 2000;
/** A request lost on the way may never fail by itself. */
const ANSWER_WITHIN_MS = 4000;
const PASSING_CODES = ['SERVICE_UNAVAILABLE', 'RATE_LIMITED'];

/** The context for an operation that is safe to repeat: it is sent until the server answers it. */
export const UNTIL_ANSWERED = { untilAnswered: true };

/** Longer after each failure, out of step with other browsers, and cut short when the network returns. */
export function pauseAfter(failures: number): Observable<unknown> {
  const waitMs = Math.min(200 * 2 ** failures, MAX_WAIT_MS) * (0.5 + Math.random() / 2);
  return race(timer(waitMs), fromEvent(window, 'online'));
}

function willPass(error: unknown): boolean {
  return PASSING_CODES.includes(causeOf(error).code);
}

/** Repeats subscriptions, and operations sent `UNTIL_ANSWERED` through outages, for as long as `isWanted`. */
export function retryLink(isWanted: () => boolean): ApolloLink {
  return new ApolloLink((operation, forward) => {
    const subscribing = operation.operationType === OperationTypeNode.SUBSCRIPTION;
    if (!subscribing && !operation.getContext().untilAnswered) return forward(operation);
    const attempt = defer(() => (isWanted() ? forward(operation) : EMPTY));
    return attempt.pipe(
      subscribing ? identity : timeout(ANSWER_WITHIN_MS),
      tap((result) => {
        if ('errors' in result && result.errors) throw new CombinedGraphQLErrors({ errors: result.errors });
      }),
      retry({
        delay: (error: unknown, failures) =>
          willPass(error) ? pauseAfter(failures) : throwError(() => error),
      }),
    );
  });
}
