import { ApolloLink } from '@apollo/client';
import { print } from 'graphql';
import {
  BehaviorSubject,
  combineLatest,
  connect,
  debounceTime,
  delay,
  distinctUntilChanged,
  EMPTY,
  map,
  Observable,
  repeat,
  retry,
  type Subscriber,
  switchMap,
  takeUntil,
  tap,
  timeout,
  timer,
} from 'rxjs';
import { SECOND } from '@/lib/time';
import { readStream } from './read-stream';
import { pauseAfter } from './retry';
import type { SocketStatus } from './socket';
import { mayKeepStream, takeTurns } from './stream-turns';

interface Followed {
  request: object;
  observer: Subscriber<ApolloLink.Result>;
}

/** The server writes something every 10 s. */
const SILENCE = { first: 7 * SECOND, each: 25 * SECOND };
/** Long enough for each subscription's first value, which is the present state. */
const GLANCE_MS = 500;

/** Carries all of a tab's subscriptions on one event stream, which is opened afresh whenever they change. */
export function createStreamLink(
  onStatus: (status: SocketStatus) => void,
  credentials: RequestCredentials,
  signal: AbortSignal,
): ApolloLink {
  const followed = new BehaviorSubject<Followed[]>([]);

  function open(all: Followed[]): Observable<unknown> {
    return readStream(
      all.map(({ request }) => request),
      credentials,
    ).pipe(
      timeout(SILENCE),
      map((event, index) => {
        if (index === 0) onStatus('connected');
        if (event === 'alive') return;
        const { observer } = all[Number(event.id)] as Followed;
        if (event.payload) observer.next(event.payload);
        else observer.complete();
      }),
    );
  }

  /** For a tab that has to do without a lasting stream. */
  function glanceAgainAndAgain(all: Followed[]): Observable<unknown> {
    return open(all).pipe(
      connect((events) => events.pipe(takeUntil(events.pipe(delay(GLANCE_MS))))),
      repeat({ delay: () => timer((document.hidden ? 10 : 2) * SECOND) }),
    );
  }

  const lasting = new Observable<boolean>((observer) => {
    takeTurns(() => observer.next(mayKeepStream()), signal);
    observer.next(mayKeepStream());
  });

  const running = combineLatest([followed, lasting.pipe(distinctUntilChanged())])
    .pipe(
      debounceTime(20),
      switchMap(([all, mayLast]) => {
        if (all.length === 0) return EMPTY;
        return (mayLast ? open(all) : glanceAgainAndAgain(all)).pipe(
          tap({ error: () => onStatus('lost') }),
          retry({ delay: (_, failures) => pauseAfter(failures), resetOnSuccess: true }),
        );
      }),
    )
    .subscribe();
  signal.addEventListener('abort', () => running.unsubscribe());

  return new ApolloLink(
    ({ query, variables }) =>
      new Observable((observer) => {
        const entry = { request: { query: print(query), variables }, observer };
        followed.next([...followed.value, entry]);
        return () => followed.next(followed.value.filter((other) => other !== entry));
      }),
  );
}
