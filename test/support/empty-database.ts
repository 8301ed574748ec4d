// Creating an embedded database takes many seconds, so tests copy one that is kept between runs.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const TEMPLATE = `node_modules/.cache/roshambo/pglite-${dependencies['@electric-sql/pglite']}`;

export async function ensureTemplate() {
  if (existsSync(TEMPLATE)) return;
  const { PGlite } = await import('@electric-sql/pglite');
  mkdirSync(dirname(TEMPLATE), { recursive: true });
  const draft = mkdtempSync(`${TEMPLATE}-`);
  await (await PGlite.create(draft)).close();
  // Another process may have got there first.
  await rename(draft, TEMPLATE).catch(() => rm(draft, { recursive: true }));
}

/** It has no tables: the server that opens it runs the migrations. */
export async function putEmptyDatabaseIn(dataDir: string) {
  await ensureTemplate();
  cpSync(TEMPLATE, join(dataDir, 'postgres'), { recursive: true });
}
