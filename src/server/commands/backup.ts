import { existsSync, statSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { restoreBackup, writeBackup } from '@/db/core/embedded/backup';
import { hasEmbeddedData } from '@/db/core/embedded/directory';
import { SetupError } from '@/lib/setup-error';
import type { Settings } from '../settings';

export async function backup({ DATA_DIR, DATABASE_URL }: Settings, file: string): Promise<void> {
  if (DATABASE_URL)
    throw new SetupError('DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump.');
  if (!hasEmbeddedData(DATA_DIR))
    throw new SetupError(`There is no embedded database in ${DATA_DIR}. Check DATA_DIR.`);
  if (statSync(file, { throwIfNoEntry: false })?.size)
    throw new SetupError(`${file} already exists, and is left as it is. Give a new name.`);
  await writeBackup(DATA_DIR, resolve(file)).catch(failing(`${file} could not be written`));
  console.log(`Backed up ${DATA_DIR} to ${file}.`);
}

export async function restore({ DATA_DIR, DATABASE_URL }: Settings, file: string): Promise<void> {
  if (DATABASE_URL)
    throw new SetupError(
      'DATABASE_URL is set, so the data is in PostgreSQL. Restore what pg_dump made with pg_restore.',
    );
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`);
  const fail = failing(`${file} could not be restored into ${DATA_DIR}`);
  const made = await mkdir(DATA_DIR, { recursive: true }).catch(fail);
  // A disk of its own comes with that folder.
  if ((await readdir(DATA_DIR)).some((name) => name !== 'lost+found'))
    throw new SetupError(
      `${DATA_DIR} is not empty, so nothing was restored. Move it away, or set another DATA_DIR.`,
    );
  await restoreBackup(file, DATA_DIR).catch(async (error: Error) => {
    if (made) await rm(made, { recursive: true });
    fail(error);
  });
  console.log(`Restored ${file} into ${DATA_DIR}.`);
}

function failing(what: string): (error: Error) => never {
  return (error) => {
    throw error instanceof SetupError ? error : new SetupError(`${what} (${error.message}).`);
  };
}
