// The thread that runs Next. It posts its loopback address when it is ready, and ends on any message.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { constants, getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import next from 'next';

export interface RendererOptions {
  /** Where the package is installed. */
  directory: string;
  development: boolean;
}

const { directory, development } = workerData as RendererOptions;
const parent = parentPort as MessagePort;

// An idle connection stays open, or it could close just as the proxy reuses it.
const server = createServer({ keepAliveTimeout: 0 });
const app = next({ dir: directory, dev: development, httpServer: server });
await app.prepare();
const handle = app.getRequestHandler();
server.on('request', (request, response) => void handle(request, response));
await once(server.listen(0, '127.0.0.1'), 'listening');
parent.postMessage(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);

// A lower priority keeps renders from delaying moves. Only Linux gives a thread a priority of its own.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

await once(parent, 'message');
await app.close();
process.exit();
