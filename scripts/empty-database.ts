// Creating an embedded database takes many seconds and 700 MB of memory, so it is done once and then copied.
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { create } from 'tar';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  dependencies: Record<string, string>;
};
const TEMPLATE = `node_modules/.cache/roshambo/pglite-${dependencies['@electric-sql/pglite']}`;

/** Gives the folder of a database with no tables, which is kept between runs. */
export async function ensureTemplate(): Promise<string> {
  if (existsSync(TEMPLATE)) return TEMPLATE;
  const { PGlite } = await import('@electric-sql/pglite');
  mkdirSync(dirname(TEMPLATE), { recursive: true });
  const draft = mkdtempSync(`${TEMPLATE}-`);
  await (await PGlite.create(draft)).close();
  // Another process may have got there first.
  await rename(draft, TEMPLATE).catch(() => rm(draft, { recursive: true }));
  return TEMPLATE;
}

/** Writes the archive that a server unpacks on its first start. */
export async function packEmptyDatabase(): Promise<void> {
  mkdirSync('dist', { recursive: true });
  await create({ cwd: await ensureTemplate(), file: 'dist/empty-database.tgz', gzip: true, portable: true }, [
    '.',
  ]);
}
