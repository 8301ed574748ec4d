import { once } from 'node:events';
import { Agent, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { createProxyServer, proxyUpgrade } from 'httpxy';
import { API_URL_VARIABLE } from '@/lib/page-protocol';
import type { Assignment } from './renderer';

export interface Pages {
  development: boolean;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

/**
 * Runs Next in a thread of its own. In this one a render would hold up moves, and Next's hooks on every
 * promise and date would nearly double their cost.
 */
export async function openPages(assignment: Assignment, apiUrl: string): Promise<Pages> {
  const { directory, development } = assignment;
  const renderer = new Worker(join(directory, 'dist/renderer.js'), {
    workerData: assignment,
    env: { ...process.env, [API_URL_VARIABLE]: apiUrl },
  });
  renderer.on('exit', crash);
  const [target] = (await once(renderer, 'message')) as [string];
  // The proxy's own agent has a cap on sockets, which slow readers could fill.
  const proxy = createProxyServer({ target, agent: new Agent({ keepAlive: true }) });

  return {
    development,
    handle: (request, response) => proxy.web(request, response),
    upgrade(request, socket, head) {
      // Only hot reloading has a use for one.
      if (development) proxyUpgrade(target, request, socket, head).catch(() => socket.destroy());
      else socket.destroy();
    },
    async close() {
      renderer.off('exit', crash).postMessage('close');
      await once(renderer, 'exit');
    },
  };
}

function crash(code: number): never {
  throw new Error(`The thread that renders pages ended with code ${code}.`);
}
