// A throwaway Redis server on a free loopback port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import getPort from 'get-port';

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
