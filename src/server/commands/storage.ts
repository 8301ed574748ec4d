// The commands that copy the embedded database.
import { existsSync, statSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { copyDatabase } from '@/db/core/copy';
import { restoreBackup, writeBackup } from '@/db/core/embedded/backup';
import { hasEmbeddedData } from '@/db/core/embedded/directory';
import { openDatabase } from '@/db/core/open';
import { SetupError } from '@/lib/setup-error';
import { postgresUrl, type Settings } from '../settings';

export async function backup({ DATA_DIR, DATABASE_URL }: Settings, file: string): Promise<void> {
  if (DATABASE_URL)
    throw new SetupError('DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump.');
  requireData(DATA_DIR);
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
  await restoreBackup(file, DATA_DIR).catch(async (error: Error) => {
    if (made) await rm(made, { recursive: true });
    fail(error);
  });
  console.log(`Restored ${file} into ${DATA_DIR}.`);
}

export async function copyTo({ DATA_DIR }: Settings, typedUrl = ''): Promise<void> {
  const { data: url, error } = postgresUrl.safeParse(typedUrl.trim());
  if (error) throw new SetupError(`The argument of copy-to ${error.issues[0]?.message}.`);
  requireData(DATA_DIR);

  const options = { clock: () => new Date(), noTimeouts: true };
  const source = await openDatabase({ directory: DATA_DIR }, options);
  try {
    const target = await openDatabase({ url }, options);
    await copyDatabase(source.database, target.database, (table, copied, total) =>
      console.log(`${table}: ${copied} of ${total}`),
    ).finally(() => target.close());
  } finally {
    await source.close();
  }
  console.log(`Copied. Set DATABASE_URL to use it; ${DATA_DIR} still holds what it did.`);
}

function requireData(directory: string): void {
  if (!hasEmbeddedData(directory))
    throw new SetupError(`There is no embedded database in ${directory}. Check DATA_DIR.`);
}

function failing(what: string): (error: Error) => never {
  return (error) => {
    throw error instanceof SetupError ? error : new SetupError(`${what} (${error.message}).`);
  };
}
