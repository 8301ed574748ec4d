import { type Client, createClient } from 'graphql-ws';
import { firstValueFrom } from 'rxjs';
import { pauseAfter } from './retry';

export type SocketStatus = 'idle' | 'connected' | 'lost';

const PING_EVERY_MS = 3000;
const ANSWER_WITHIN_MS = 7000;
const NORMAL_CLOSURE = 1000;

/** A socket that opens when it is first needed and reconnects without end. */
export function createSocket(onStatus: (status: SocketStatus) => void): Client {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (): void => socket.terminate();

  // A network that drops packets closes nothing, so silence has to.
  function expectAnswer(): void {
    clearTimeout(silence);
    silence = setTimeout(giveUp, ANSWER_WITHIN_MS);
  }

  const socket = createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    // Moving between pages keeps the socket, and so the player's presence.
    lazyCloseTimeout: 2000,
    keepAlive: PING_EVERY_MS,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: async (failures) => void (await firstValueFrom(pauseAfter(failures))),
    on: {
      connecting: expectAnswer,
      ping: (received) => void (received || expectAnswer()),
      message: () => clearTimeout(silence),
      connected() {
        addEventListener('offline', giveUp);
        onStatus('connected');
      },
      closed(event) {
        clearTimeout(silence);
        removeEventListener('offline', giveUp);
        onStatus((event as CloseEvent).code === NORMAL_CLOSURE ? 'idle' : 'lost');
      },
    },
  });
  return socket;
}
