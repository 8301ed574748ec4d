import { createDatabase, startPostgres } from '../../support/postgres';
import { ServerProcess } from '../../support/server-process';

/** The production build on a new PostgreSQL database, which starts in half the time of an embedded one. */
export async function startServer(env = {}) {
  return ServerProcess.start({ DATABASE_URL: await createDatabase(process.env.POSTGRES_URL), ...env });
}

/** Runs before the workers start, which inherit the two addresses. */
export default async function setup() {
  const postgres = await startPostgres({ settings: { fsync: 'off' } });
  process.env.POSTGRES_URL = postgres.url;
  const shared = process.env.BASE_URL ? null : await startServer({ LIMIT_EXPORTS: '10' });
  process.env.BASE_URL ??= shared.url;
  return async () => {
    await shared?.remove();
    await postgres.remove();
  };
}
