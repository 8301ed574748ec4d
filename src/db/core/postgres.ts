// Connecting to a PostgreSQL server.
import { isIPv4 } from 'node:net';
import pg, { type PoolConfig } from 'pg';
import { SetupError } from '@/lib/setup-error';
import { SECOND } from '@/lib/time';

const POOL: PoolConfig = { application_name: 'roshambo', max: 10, connectionTimeoutMillis: 3 * SECOND };

/** The connections that psql tries for each sslmode, in order. `pg` itself tries only one. */
const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['require', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

const NO_TLS = /does not support SSL/;
const TLS_ADVICE =
  "In its URL, give sslrootcert=FILE for your provider's own authority, sslmode=require to encrypt without checking the certificate, or sslmode=disable on a network that you trust.";

/** Finds how to connect to the server, and checks that its database will do. */
export async function reachServer(url: string): Promise<PoolConfig> {
  let failure: Error | undefined;
  for (const connectionString of connectionStrings(url)) {
    const pool = { ...POOL, connectionString };
    try {
      await checkEncoding(pool);
      return pool;
    } catch (error) {
      if (error instanceof SetupError) throw error;
      // Why a plain connection was refused says more than that the server has no TLS.
      if (!failure || !NO_TLS.test((error as Error).message)) failure = error as Error;
    }
  }
  throw failure as Error;
}

export function unusableServer(url: string, { message, code }: NodeJS.ErrnoException): SetupError {
  const { host, pathname } = new URL(url);
  const advice = NO_TLS.test(message) || /certificate/.test(message) ? TLS_ADVICE : 'Check DATABASE_URL.';
  return new SetupError(`Cannot use the database at ${host}${pathname} (${message || code}). ${advice}`);
}

/** The URL with each sslmode to try. Where none is given, a server on another machine must prove who it is. */
export function connectionStrings(url: string, env: NodeJS.Dict<string> = process.env): string[] {
  const { hostname, searchParams } = new URL(url);
  const given = Object.fromEntries(searchParams);
  const host = given.host || decodeURIComponent(hostname) || env.PGHOST || 'localhost';
  const asksForTls = given.ssl === 'true' || given.sslcert || given.sslrootcert || given.sslnegotiation;
  const mode = given.sslmode || env.PGSSLMODE || (isLoopback(host) && !asksForTls ? 'allow' : 'verify-full');
  const attempts = ATTEMPTS.get(mode);
  if (!attempts)
    throw new SetupError(`The database's sslmode must be one of: ${[...ATTEMPTS.keys()].join(', ')}.`);

  // The last of a repeated parameter counts, so the rest of the URL can stay as it was typed.
  const urlWith = (parameters: string): string =>
    `${url.replace(/#.*/, '')}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&${parameters}`;
  if (host.startsWith('/')) return [urlWith('sslmode=disable')];
  // Anyone can get a certificate from a public authority, so with those the name must match too.
  if (given.sslrootcert === 'system' || (mode === 'verify-ca' && !given.sslrootcert))
    return [urlWith('sslrootcert=&sslmode=verify-full')];
  return attempts.map((attempt) => urlWith(`sslmode=${attempt}`));
}

function isLoopback(host: string): boolean {
  return isIPv4(host) ? host.startsWith('127.') : /^(localhost|::1|\[::1\])$/i.test(host);
}

async function checkEncoding(pool: PoolConfig): Promise<void> {
  const client = new pg.Client({ ...pool, query_timeout: pool.connectionTimeoutMillis });
  // The query fails with the same error.
  client.on('error', () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query<{ encoding: string }>('SELECT getdatabaseencoding() AS encoding');
    if (rows[0]?.encoding === 'UTF8') return;
    throw new SetupError(
      `The database's encoding is ${rows[0]?.encoding}, which cannot hold names in every script. Use one made with "createdb --encoding=UTF8 --locale=C --template=template0 NEW", and move any data with "pg_dump --no-owner OLD | psql NEW".`,
    );
  } finally {
    await client.end();
  }
}
