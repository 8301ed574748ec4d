// A thread that pings the server until it is told to stop, and then posts the longest wait for an answer.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData as url } from 'node:worker_threads';
import { WebSocket } from 'ws';

const socket = new WebSocket(`${url}/graphql`, 'graphql-transport-ws');
const ask = (type) => (socket.send(JSON.stringify({ type })), once(socket, 'message'));
await once(socket, 'open');
await ask('connection_init');

let stopped = false;
parentPort.once('message', () => (stopped = true)).postMessage('ready');
let longest = 0;
while (!stopped) {
  const askedAt = performance.now();
  await ask('ping');
  longest = Math.max(longest, performance.now() - askedAt);
  await sleep(5);
}
parentPort.postMessage(longest);
socket.close();
