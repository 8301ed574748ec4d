import pg, { type PoolConfig } from 'pg';
import { SetupError } from '@/lib/setup-error';
import { SECOND } from '@/lib/time';
import { routesTo } from './tls';

const POOL: PoolConfig = { application_name: 'roshambo', max: 10, connectionTimeoutMillis: 3 * SECOND };

interface Facts {
  encoding: string;
  hasSite: boolean;
}

/** Finds how to connect to a PostgreSQL server, and checks that its database will do. */
export async function reachServer(url: string, warn: (message: string) => void): Promise<PoolConfig> {
  let failure: unknown;
  for (const { connectionString, warning } of routesTo(url)) {
    const pool = { ...POOL, connectionString };
    const facts = await readFacts(pool).catch((error: Error) => {
      // That the server has no TLS says less than why it refused a connection without.
      if (!failure || !error.message.includes('does not support SSL')) failure = error;
    });
    if (!facts) continue;
    if (warning) warn(warning);
    checkEncoding(facts, warn);
    return pool;
  }
  throw failure;
}

export function unusable(url: string, { message, code }: NodeJS.ErrnoException): SetupError {
  const { host, pathname } = new URL(url);
  return new SetupError(
    `Cannot use the database at ${host}${pathname} (${message || code}). Check DATABASE_URL.`,
  );
}

async function readFacts(pool: PoolConfig): Promise<Facts | undefined> {
  const client = new pg.Client({ ...pool, query_timeout: pool.connectionTimeoutMillis });
  // The query fails with the same error.
  client.on('error', () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query<Facts>(
      `SELECT getdatabaseencoding() AS encoding, to_regclass('site') IS NOT NULL AS "hasSite"`,
    );
    return rows[0];
  } finally {
    await client.end();
  }
}

function checkEncoding({ encoding, hasSite }: Facts, warn: (message: string) => void): void {
  if (encoding === 'UTF8') return;
  const problem = `The database's encoding is ${encoding}, which does not suit names in every script.`;
  const remedy = 'createdb --encoding=UTF8 --locale=C --template=template0';
  // SQL_ASCII keeps whatever bytes it is given.
  if (!hasSite && encoding !== 'SQL_ASCII') throw new SetupError(`${problem} Make one with ${remedy}.`);
  warn(`${problem} Move the site, with pg_dump, to one made with ${remedy}.`);
}
