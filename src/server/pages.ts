import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

export interface Pages {
  development: boolean;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export async function openPages(directory: string, development: boolean): Promise<Pages> {
  const { default: next } = await import('next');
  // Given the real server, Next would close the API's sockets. It gets one that never listens instead.
  const decoy = createServer();
  const app = next({ dir: directory, dev: development, httpServer: decoy });
  await app.prepare();
  return {
    development,
    handle: app.getRequestHandler(),
    upgrade(request, socket, head) {
      // Only hot reloading has a use for one.
      if (!development || !decoy.emit('upgrade', request, socket, head)) socket.destroy();
    },
    close: () => app.close(),
  };
}
