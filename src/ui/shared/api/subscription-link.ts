import { ApolloLink } from '@apollo/client';
import { BehaviorSubject, NEVER, switchMap } from 'rxjs';
import { SECOND } from '@/lib/time';
import { createSocketLink, socketHungLately, type SocketStatus } from './socket';
import { createStreamLink } from './stream';

interface SubscriptionLink {
  link: ApolloLink;
  close: () => void;
}

type Transport = 'socket' | 'stream';

/** A transport that has worked gets more tries, as the server may only be restarting. */
const FAILURES_TO_SWITCH = { untried: 1, proven: 4 };
const WHILE_SWITCHING = new ApolloLink(() => NEVER);

/** Carries subscriptions over a WebSocket, and over an event stream where none can be opened. */
export function createSubscriptionLink(
  onStatus: (status: SocketStatus) => void,
  anonymous: boolean,
): SubscriptionLink {
  const proven = new Set<Transport>();
  let closing = new AbortController();
  const links = new BehaviorSubject(open(socketHungLately() ? 'stream' : 'socket'));

  function switchTo(transport: Transport, afterMs = 0): void {
    links.next(WHILE_SWITCHING);
    closing.abort();
    const { signal } = (closing = new AbortController());
    setTimeout(() => signal.aborted || links.next(open(transport)), afterMs);
  }

  function open(transport: Transport): ApolloLink {
    const { signal } = closing;
    let failures = 0;
    function trackStatus(status: SocketStatus): void {
      if (signal.aborted) return;
      // The first socket's failure is not shown, as the stream is tried next.
      if (status !== 'lost' || transport === 'stream' || proven.has(transport)) onStatus(status);
      failures = status === 'lost' ? failures + 1 : 0;
      if (status === 'connected') proven.add(transport);
      // It may have been an outage that stopped the socket, so it gets one more try.
      if (status === 'connected' && transport === 'stream' && proven.delete('socket')) switchTo('socket');
      if (failures < FAILURES_TO_SWITCH[proven.has(transport) ? 'proven' : 'untried']) return;
      if (transport === 'socket') switchTo('stream');
      else switchTo('socket', SECOND);
    }
    if (transport === 'stream')
      return createStreamLink(trackStatus, anonymous ? 'omit' : 'same-origin', signal);
    return createSocketLink(trackStatus, anonymous, signal);
  }

  return {
    link: new ApolloLink((operation, forward) =>
      links.pipe(switchMap((link) => link.request(operation, forward))),
    ),
    close: () => closing.abort(),
  };
}
