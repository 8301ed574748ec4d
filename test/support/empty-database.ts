import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ensureTemplate } from '../../scripts/empty-database';

export { ensureTemplate };

/** It has no tables: the server that opens it runs the migrations. */
export async function putEmptyDatabaseIn(dataDir: string) {
  cpSync(await ensureTemplate(), join(dataDir, 'postgres'), { recursive: true });
}
