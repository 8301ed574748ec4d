import { ApolloLink, CombinedGraphQLErrors } from '@apollo/client';
import { OperationTypeNode } from 'graphql';
import {
  defer,
  EMPTY,
  finalize,
  fromEvent,
  ignoreElements,
  merge,
  type Observable,
  race,
  retry,
  tap,
  throwError,
  timeout,
  timer,
} from 'rxjs';
import { SECOND } from '@/lib/time';
import { causeOf } from './explain';
import { refusedSubscriptions } from './refused-notice';

type Results = Observable<ApolloLink.Result>;

/** A request that is lost on the way may never fail by itself. */
const TIMEOUT_MS = { once: 10 * SECOND, repeated: 4 * SECOND };
/** A whole room of phones may be refused together, and their retries use up the rate that their moves need. */
const MAX_WAIT_MS = { outage: 2 * SECOND, refusal: 30 * SECOND };
/** Some subscriptions send nothing at first, so one that is not refused in this time counts as accepted. */
const ACCEPTED_AFTER_MS = 2 * SECOND;
const TEMPORARY_CODES = ['SERVICE_UNAVAILABLE', 'RATE_LIMITED'];
/** These are answers, which the page that subscribed shows in its own way. */
const FINAL_CODES = ['NOT_FOUND', 'FORBIDDEN', 'UNAUTHENTICATED'];

/** The context for an operation that is safe to repeat: it is sent until the server answers it. */
export const UNTIL_ANSWERED = { untilAnswered: true };

/** Longer after each failure, out of step with other browsers, and cut short when the network returns. */
export function pauseAfter(failures: number, maxMs = MAX_WAIT_MS.outage): Observable<unknown> {
  const waitMs = Math.min((maxMs / 10) * 2 ** failures, maxMs) * (0.5 + Math.random() / 2);
  return race(timer(waitMs), fromEvent(window, 'online'));
}

/** Gives every operation a timeout or a retry. Nothing is sent once `isWanted` turns false. */
export function retryLink(isWanted: () => boolean): ApolloLink {
  return new ApolloLink((operation, forward) => {
    const attempt = defer(() => (isWanted() ? forward(operation) : EMPTY)).pipe(tap(throwIfRefused));
    if (operation.operationType === OperationTypeNode.SUBSCRIPTION) return untilAccepted(attempt);
    const { untilAnswered: mayRepeat, timeoutMs = TIMEOUT_MS.once } = operation.getContext();
    return mayRepeat ? untilAnswered(attempt) : forward(operation).pipe(timeout(timeoutMs as number));
  });
}

function throwIfRefused(result: ApolloLink.Result): void {
  if ('errors' in result && result.errors) throw new CombinedGraphQLErrors({ errors: result.errors });
}

function untilAnswered(attempt: Results): Results {
  return attempt.pipe(
    timeout(TIMEOUT_MS.repeated),
    retry({
      delay: (error: unknown, failures) =>
        TEMPORARY_CODES.includes(causeOf(error).code) ? pauseAfter(failures) : throwError(() => error),
    }),
  );
}

function untilAccepted(attempt: Results): Results {
  const clearNotice = (): void => refusedSubscriptions.delete(attempt);
  function delay(error: unknown, failures: number): Observable<unknown> {
    const { code, reason } = causeOf(error);
    if (FINAL_CODES.includes(code)) return throwError(() => error);
    refusedSubscriptions.set(attempt, reason);
    return pauseAfter(
      failures - 1,
      code === 'SERVICE_UNAVAILABLE' ? MAX_WAIT_MS.outage : MAX_WAIT_MS.refusal,
    );
  }
  return merge(attempt, timer(ACCEPTED_AFTER_MS).pipe(tap(clearNotice), ignoreElements())).pipe(
    tap(clearNotice),
    retry({ delay, resetOnSuccess: true }),
    finalize(clearNotice),
  );
}
