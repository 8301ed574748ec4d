// A throwaway PgBouncer, with its stock settings, in front of the database at a URL.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { onTestFinished } from 'vitest';
import { serverUser } from './postgres';
import { scratchDirectory } from './scratch';

export async function startPgBouncer(url, mode) {
  const target = new URL(url);
  const port = await getPort({ host: '127.0.0.1' });
  const directory = scratchDirectory();
  chmodSync(directory, 0o755);
  writeFileSync(join(directory, 'users.txt'), `"${target.username}" ""\n`);
  writeFileSync(
    join(directory, 'pgbouncer.ini'),
    `[databases]
* = host=${target.hostname} port=${target.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = ${mode}
`,
  );
  const child = spawn('pgbouncer', ['pgbouncer.ini'], {
    ...serverUser(),
    cwd: directory,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  await Promise.race([
    new Promise((resolve) => child.stderr.on('data', (log) => log.includes('process up') && resolve())),
    once(child, 'exit').then(() => Promise.reject(new Error('PgBouncer did not start.'))),
  ]);
  return Object.assign(target, { port }).href;
}
