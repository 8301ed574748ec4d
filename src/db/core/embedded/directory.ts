// What the data directory holds.
import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { SetupError } from '@/lib/setup-error';
import { MIGRATIONS } from '../migrations';
import { flush, flushTree, makePrivate } from './disk';
import { isLockName } from './lock';

/** The folder of PostgreSQL's own files. */
export const FILES = 'postgres';
/** The file that says how many migrations the release that last opened the directory knew. */
export const FORMAT = 'format';
export const SCRATCH_PREFIX = '.roshambo-';

export function hasEmbeddedData(directory: string): boolean {
  return existsSync(join(directory, FILES));
}

/** The names in the directory that neither Roshambo nor the file system put there. */
export async function foreignNames(directory: string): Promise<string[]> {
  const known = [FILES, `${FILES}.new`, FORMAT, `${FORMAT}.new`, 'lock', 'lost+found'];
  return (await readdir(directory)).filter(
    (name) => !known.includes(name) && !isLockName(name) && !name.startsWith(SCRATCH_PREFIX),
  );
}

/** Closes the data to other users. A directory that is shared with other files, such as /srv, keeps its mode. */
export async function keepToOwner(directory: string): Promise<void> {
  const isOwn = (await stat(directory)).uid === process.getuid?.();
  if (isOwn && (await foreignNames(directory)).length === 0) await chmod(directory, 0o700);
  for (const name of [FILES, FORMAT]) makePrivate(join(directory, name));
}

/** Throws if a newer release wrote the directory. */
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
  await writeFile(`${file}.new`, `${format}\n`, { flush: true, mode: 0o600 });
  await rename(`${file}.new`, file);
  await flush(directory);
}

/** `fill` writes into a draft that is then moved into place, so an interruption leaves no half-built database. */
export async function createFiles(directory: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(directory, `${FILES}.new`);
  const discard = (): Promise<void> => rm(draft, { recursive: true, force: true });
  await discard();
  try {
    await mkdir(draft, 0o700);
    await fill(draft);
    makePrivate(draft);
    await flushTree(draft);
    await rename(draft, join(directory, FILES));
  } finally {
    await discard();
  }
  await flush(directory);
  // The directory itself may be new. If its parent cannot be read, it was there before.
  await flush(dirname(directory)).catch(() => undefined);
}
