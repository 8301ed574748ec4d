// A throwaway PostgreSQL server on a free loopback port.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import pg from 'pg';

const output = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();

/** PostgreSQL refuses to run as root. */
export function serverUser() {
  if (process.getuid?.() !== 0) return {};
  return { uid: Number(output('id', '-u', 'postgres')), gid: Number(output('id', '-g', 'postgres')) };
}

/** Runs one statement on a connection of its own. */
export async function sql(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database on the server at `url`, and gives its URL. */
export async function createDatabase(url, options = '') {
  const name = `roshambo_${randomBytes(6).toString('hex')}`;
  await sql(url, `CREATE DATABASE ${name} ${options}`);
  return Object.assign(new URL(url), { pathname: name }).href;
}

export async function startPostgres({ settings = {} } = {}) {
  const programs = output('pg_config', '--bindir');
  const directory = mkdtempSync(join(tmpdir(), 'roshambo-postgres-'));
  const options = { ...serverUser(), cwd: directory };
  if (options.uid) chownSync(directory, options.uid, options.gid);
  execFileSync(
    join(programs, 'initdb'),
    ['-D', directory, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    options,
  );

  const port = await getPort({ host: '127.0.0.1' });
  const flags = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    ...settings,
  });
  let child;
  const server = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    get pid() {
      return child.pid;
    },
    createDatabase: () => createDatabase(server.url),
    start() {
      const args = ['-D', directory, ...flags.flatMap(([name, value]) => ['-c', `${name}=${value}`])];
      child = spawn(join(programs, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
      return new Promise((resolve, reject) => {
        child.stderr.on('data', (log) => log.includes('ready to accept connections') && resolve());
        child.once('exit', () => reject(new Error('PostgreSQL did not start.')));
      });
    },
    /** SIGINT is a fast shutdown; SIGQUIT is as good as a crash. */
    async stop(signal = 'SIGINT') {
      if (child.kill(signal)) await once(child, 'exit');
    },
    async remove() {
      await server.stop('SIGQUIT');
      rmSync(directory, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
