import { ApolloLink } from '@apollo/client';
import { noop } from 'es-toolkit';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { type FormattedExecutionResult, print } from 'graphql';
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
import { CLIENT_HEADER, CLIENTS } from '@/lib/page-protocol';
import { SECOND } from '@/lib/time';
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
const POLL_READ_MS = 500;

/**
 * Carries all of a tab's subscriptions on one event stream, which is opened afresh whenever they change. graphql-sse's
 * client would take a connection for each, and a game's page alone could then use up a browser's six.
 */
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

  /** For a tab that may not keep a stream open. */
  function poll(all: Followed[]): Observable<unknown> {
    return open(all).pipe(
      connect((events) => events.pipe(takeUntil(events.pipe(delay(POLL_READ_MS))))),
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
        return (mayLast ? open(all) : poll(all)).pipe(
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

/** `id` is an operation's place in the list. An event without a payload ends it. */
type StreamEvent = { id: string; payload?: FormattedExecutionResult } | 'alive';

/** Sends operations together, and gives their events. It fails when the stream ends, for whatever reason. */
function readStream(operations: object[], credentials: RequestCredentials): Observable<StreamEvent> {
  return new Observable((observer) => {
    const hangUp = new AbortController();
    addEventListener('offline', () => hangUp.abort(), { signal: hangUp.signal });
    async function read(): Promise<void> {
      const { ok, body } = await fetch('/graphql', {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          accept: 'text/event-stream',
          [CLIENT_HEADER]: CLIENTS.page,
        },
        body: JSON.stringify(operations),
        credentials,
        signal: hangUp.signal,
      });
      if (!ok || !body) return;
      const parser = new EventSourceParserStream({ onComment: () => observer.next('alive') });
      const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(parser).getReader();
      for (let event = await reader.read(); !event.done; event = await reader.read())
        observer.next(JSON.parse(event.value.data) as StreamEvent);
    }
    void read()
      .catch(noop)
      .then(() => observer.error(new Error('The stream has ended.')));
    return () => hangUp.abort();
  });
}
