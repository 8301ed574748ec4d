// A throwaway Redis server on a free loopback port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream';
import { noop } from 'es-toolkit';
import getPort from 'get-port';
import { Redis } from 'ioredis';

/** `settings` are further arguments of redis-server. */
export async function startRedis(...settings) {
  const port = await getPort({ host: '127.0.0.1' });
  let child;
  const server = {
    url: `redis://127.0.0.1:${port}`,
    start() {
      child = spawn('redis-server', ['--port', port, '--bind', '127.0.0.1', '--save', '', ...settings], {
        cwd: tmpdir(),
      });
      return new Promise((resolve, reject) => {
        child.stdout.on('data', (log) => log.includes('Ready to accept connections') && resolve());
        child.once('error', reject).once('exit', () => reject(new Error('Redis did not start.')));
      });
    },
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  await server.start();
  return server;
}

/** Another address for the same Redis, which counts the bytes that its clients are sent. */
export async function relayTo(url) {
  let bytes = 0;
  const relay = createServer((client) => {
    const server = connect(new URL(url).port, '127.0.0.1').on('data', ({ length }) => (bytes += length));
    pipeline(client, server, client, noop);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `redis://127.0.0.1:${relay.address().port}`,
    bytesFromServer: () => bytes,
    close: () => void relay.close(),
  };
}

export function sendTo(url, ...command) {
  const redis = new Redis(url);
  return redis.call(...command).finally(() => redis.disconnect());
}
