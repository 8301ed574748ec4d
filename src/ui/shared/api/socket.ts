import { ApolloLink } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { noop } from 'es-toolkit';
import { createClient } from 'graphql-ws';
import { firstValueFrom, scan } from 'rxjs';
import { ONLY_CHANGES, unpackResult } from '@/lib/changes';
import { HOUR } from '@/lib/time';
import { stored } from '../kit/stored';
import { pauseAfter } from './retry';
import { announceViewerChange } from './viewer-changes';

export type SocketStatus = 'idle' | 'connected' | 'lost';

const PING_EVERY_MS = 3000;
const ANSWER_WITHIN_MS = 7000;
/** Where a proxy lets the handshake hang, this is how long a page waits before it goes on over HTTP. */
const FIRST_ANSWER_WITHIN_MS = 3000;
const NORMAL_CLOSURE = 1000;
const FORBIDDEN = 4403;

const lastHungAt = stored({ key: 'roshambo.socket-hung-at', read: (value) => Number(value) || 0 });

/** Whether a handshake hung within the hour, so that a new page need not wait for one. */
export function socketHungLately(): boolean {
  return Math.abs(Date.now() - lastHungAt.get()) < HOUR;
}

const onlyChangesLink = new ApolloLink((operation, forward) => {
  Object.assign(operation.extensions, ONLY_CHANGES);
  return forward(operation).pipe(scan(unpackResult));
});

/** A socket that opens when it is first needed and reconnects until `signal` aborts. */
export function createSocketLink(
  onStatus: (status: SocketStatus) => void,
  anonymous: boolean,
  signal: AbortSignal,
): ApolloLink {
  let lastId = 0;
  let silence: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (): void => socket.terminate();

  // A network that drops packets never closes the socket, so it is closed here when no answer comes.
  function expectAnswer(isFirst = false): void {
    clearTimeout(silence);
    silence = setTimeout(
      () => {
        if (isFirst) lastHungAt.set(Date.now());
        giveUp();
      },
      isFirst ? FIRST_ANSWER_WITHIN_MS : ANSWER_WITHIN_MS,
    );
  }

  const socket = createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    // An empty token outranks the cookie.
    connectionParams: anonymous ? { authorization: 'Bearer ' } : undefined,
    // The socket stays open between pages, so that the player stays online.
    lazyCloseTimeout: 2000,
    // Every message carries its id, and the usual one has 36 characters.
    generateID: () => String((lastId += 1)),
    keepAlive: PING_EVERY_MS,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: async (failures) => void (await firstValueFrom(pauseAfter(failures))),
    on: {
      connecting: (isRetry) => expectAnswer(!isRetry),
      ping: (received) => void (received || expectAnswer()),
      message: () => clearTimeout(silence),
      connected() {
        addEventListener('offline', giveUp);
        lastHungAt.set(0);
        onStatus('connected');
      },
      closed(event) {
        clearTimeout(silence);
        removeEventListener('offline', giveUp);
        const { code } = event as CloseEvent;
        if (code === FORBIDDEN) announceViewerChange();
        onStatus(code === NORMAL_CLOSURE ? 'idle' : 'lost');
      },
    },
  });
  signal.addEventListener('abort', () => {
    clearTimeout(silence);
    void Promise.resolve(socket.dispose()).catch(noop);
  });
  return onlyChangesLink.concat(new GraphQLWsLink(socket));
}
