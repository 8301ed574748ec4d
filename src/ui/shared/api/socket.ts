import { noop } from 'es-toolkit';
import { type Client, createClient } from 'graphql-ws';
import { firstValueFrom } from 'rxjs';
import { pauseAfter } from './retry';
import { announceViewerChange } from './viewer-changes';

export type SocketStatus = 'idle' | 'connected' | 'lost';

const PING_EVERY_MS = 3000;
const ANSWER_WITHIN_MS = 7000;
/** Where a proxy lets the handshake hang, this is how long a page waits before it goes on over HTTP. */
const FIRST_ANSWER_WITHIN_MS = 3000;
const NORMAL_CLOSURE = 1000;
const FORBIDDEN = 4403;

/** A socket that opens when it is first needed and reconnects until `signal` aborts. */
export function createSocket(
  onStatus: (status: SocketStatus) => void,
  anonymous: boolean,
  signal: AbortSignal,
): Client {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (): void => socket.terminate();

  // A network that drops packets closes nothing, so silence has to.
  function expectAnswer(withinMs = ANSWER_WITHIN_MS): void {
    clearTimeout(silence);
    silence = setTimeout(giveUp, withinMs);
  }

  const socket = createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    // An empty token outranks the cookie.
    connectionParams: anonymous ? { authorization: 'Bearer ' } : undefined,
    // Moving between pages keeps the socket, and so the player's presence.
    lazyCloseTimeout: 2000,
    keepAlive: PING_EVERY_MS,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: async (failures) => void (await firstValueFrom(pauseAfter(failures))),
    on: {
      connecting: (isRetry) => expectAnswer(isRetry ? ANSWER_WITHIN_MS : FIRST_ANSWER_WITHIN_MS),
      ping: (received) => void (received || expectAnswer()),
      message: () => clearTimeout(silence),
      connected() {
        addEventListener('offline', giveUp);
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
  return socket;
}
