import { ApolloLink } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { BehaviorSubject, NEVER, switchMap } from 'rxjs';
import { SECOND } from '@/lib/time';
import { createSocket, type SocketStatus } from './socket';
import { createStreamLink } from './stream';

export interface Carrier {
  link: ApolloLink;
  close: () => void;
}

type Way = 'socket' | 'stream';

/** A way that has worked is given longer, as the server may only be restarting. */
const FAILURES_TO_SWITCH = { untried: 1, proven: 4 };
const BETWEEN_WAYS = new ApolloLink(() => NEVER);

/** Carries subscriptions over a WebSocket, and over an event stream where none can be opened. */
export function createCarrier(onStatus: (status: SocketStatus) => void, anonymous: boolean): Carrier {
  const proven = new Set<Way>();
  let closing = new AbortController();
  const links = new BehaviorSubject(open('socket'));

  function switchTo(way: Way, afterMs = 0): void {
    links.next(BETWEEN_WAYS);
    closing.abort();
    const { signal } = (closing = new AbortController());
    setTimeout(() => signal.aborted || links.next(open(way)), afterMs);
  }

  function open(way: Way): ApolloLink {
    const { signal } = closing;
    let failures = 0;
    function note(status: SocketStatus): void {
      if (signal.aborted) return;
      // Nothing is lost yet while a socket that has never worked has the stream behind it.
      if (status !== 'lost' || way === 'stream' || proven.has(way)) onStatus(status);
      failures = status === 'lost' ? failures + 1 : 0;
      if (status === 'connected') proven.add(way);
      // It may have been an outage that stopped the socket, so it gets one more try.
      if (status === 'connected' && way === 'stream' && proven.delete('socket')) switchTo('socket');
      if (failures < FAILURES_TO_SWITCH[proven.has(way) ? 'proven' : 'untried']) return;
      if (way === 'socket') switchTo('stream');
      else switchTo('socket', SECOND);
    }
    if (way === 'stream') return createStreamLink(note, anonymous ? 'omit' : 'same-origin', signal);
    return new GraphQLWsLink(createSocket(note, anonymous, signal));
  }

  return {
    link: new ApolloLink((operation, forward) =>
      links.pipe(switchMap((link) => link.request(operation, forward))),
    ),
    close: () => closing.abort(),
  };
}
