import { existsSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { SetupError } from '@/lib/setup-error';
import { MIGRATIONS } from '../migrations';
import { DiskFull, flush, flushTree, isLackOfSpace } from './disk';

/** The folder, in the data directory, that holds PostgreSQL's own files. */
export const FILES = 'postgres';
export const FORMAT = 'format';

export function hasEmbeddedData(directory: string): boolean {
  return existsSync(join(directory, FILES));
}

/** How many migrations the release that last opened the directory knew. Throws if that release is newer. */
export async function readFormat(directory: string): Promise<number> {
  const file = join(directory, FORMAT);
  const format = existsSync(file) ? Number(await readFile(file, 'utf8')) : 0;
  if (format > MIGRATIONS.length) {
    throw new SetupError(
      `${directory} was written by a newer release and is left untouched. Upgrade Roshambo.`,
    );
  }
  return format;
}

export async function writeFormat(directory: string, format: number): Promise<void> {
  const file = join(directory, FORMAT);
  await writeFile(`${file}.new`, `${format}\n`, { flush: true });
  await rename(`${file}.new`, file);
  await flush(directory);
}

/** Has the files made aside and then moves them into place, so that an interruption leaves nothing half-built. */
export async function createFiles(directory: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(directory, `${FILES}.new`);
  const discard = (): Promise<void> => rm(draft, { recursive: true, force: true });
  await discard();
  try {
    await fill(draft);
    await flushTree(draft);
    await rename(draft, join(directory, FILES));
  } finally {
    await discard();
  }
  await flush(directory);
  // The directory may be new too. One that cannot be read from outside was not made by us.
  await flush(dirname(directory)).catch(() => undefined);
}

export function unusableDirectory(directory: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (isLackOfSpace(error)) return new DiskFull(directory);
  const { message } = error as Error;
  return new SetupError(`The data directory ${directory} cannot be used (${message}). Check DATA_DIR.`);
}
