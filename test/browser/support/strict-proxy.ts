import { once } from 'node:events';
import { createServer } from 'node:http';
import { createProxyServer } from 'httpxy';

/** A school's proxy, over HTTP/1.1. It refuses every WebSocket, or lets its handshake hang. */
export async function startStrictProxy(target: string, upgrades: 'refuses' | 'hangs') {
  const proxy = createProxyServer({ target });
  const sockets = new Set();
  let handshakes = 0;
  const server = createServer(
    (request, response) => void proxy.web(request, response).catch(() => response.destroy()),
  )
    .on('connection', (socket) => sockets.add(socket.on('error', () => undefined)))
    .on('upgrade', () => (handshakes += 1))
    .on('upgrade', (_, socket) => upgrades === 'refuses' && socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    handshakes: () => handshakes,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
