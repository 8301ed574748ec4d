import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, rmSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { attempt } from 'es-toolkit';
import { create, extract } from 'tar';
import { SetupError } from '@/lib/setup-error';
import {
  createFiles,
  FILES,
  foreignNames,
  FORMAT,
  hasEmbeddedData,
  keepToOwner,
  readFormat,
  SCRATCH_PREFIX,
  writeFormat,
} from './directory';
import { flush, makePrivate } from './disk';
import { lockDirectory, whileCopying } from './lock';

/** An empty file that marks an archive as a Roshambo backup. */
const MARK = 'roshambo-backup';
const CONTROL = 'global/pg_control';
const LOG = 'pg_wal';
const ATTEMPTS = 5;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Writes a gzipped tar that opens as the database would after a power cut at some moment of the copy. */
export async function writeBackup(directory: string, file: string): Promise<void> {
  await inScratch(dirname(file), async (scratch) => {
    const [copy, draft] = [join(scratch, 'copy'), join(scratch, 'archive')];
    await whileCopying(directory, () => copyBetweenCheckpoints(directory, copy));
    await writeFormat(copy, await readFormat(directory));
    await writeFile(join(copy, MARK), '');
    makePrivate(copy);
    await create({ cwd: copy, file: draft, gzip: true, portable: true, mode: 0o600 }, await readdir(copy));
    await flush(draft);
    await rename(draft, file);
  });
  await flush(dirname(file));
}

/** Puts nothing into the directory until the whole file has been read and found good. */
export async function restoreBackup(file: string, directory: string): Promise<void> {
  await checkEmpty(directory);
  const lock = await lockDirectory(directory);
  try {
    // Another restore may have held the lock.
    await checkEmpty(directory);
    const leftovers = (await readdir(directory)).filter((name) => name.startsWith(SCRATCH_PREFIX));
    for (const name of leftovers) await rm(join(directory, name), { recursive: true });
    await keepToOwner(directory);
    await inScratch(directory, async (scratch) => {
      await unpack(file, scratch);
      const format = await readFormat(scratch).catch(() => {
        throw new SetupError(`${file} was made by a newer release. Upgrade Roshambo.`);
      });
      await writeFormat(directory, format);
      await createFiles(directory, (draft) => rename(join(scratch, FILES), draft));
    });
  } finally {
    await lock.release();
  }
}

/** What an interrupted restore or first start left behind does not count. */
async function checkEmpty(directory: string): Promise<void> {
  if (hasEmbeddedData(directory) || (await foreignNames(directory)).length > 0)
    throw new SetupError(
      `${directory} is not empty, so nothing was restored. Move it away, or set another DATA_DIR.`,
    );
}

async function unpack(file: string, into: string): Promise<void> {
  const isOurs = (path: string): boolean => [MARK, FORMAT, FILES].includes(path.split('/')[0] ?? '');
  const unpacker = extract({ cwd: into, strict: true, preserveOwner: false, filter: isOurs });
  // Through zlib, which checks the length and the checksum at the very end.
  await pipeline(createReadStream(file), createGunzip(), unpacker).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall) throw error;
    throw new SetupError(`${file} is cut short, damaged or not a Roshambo backup (${error.message}).`);
  });
  if (![MARK, join(FILES, CONTROL)].every((name) => existsSync(join(into, name))))
    throw new SetupError(`${file} is not a Roshambo backup.`);
}

/**
 * The log is copied last, and repairs whatever changed while the tables were copied. A checkpoint in between would
 * spoil that: a running server puts those off during a backup, and any other shows in the control file.
 */
async function copyBetweenCheckpoints(directory: string, copy: string): Promise<void> {
  const [from, to] = [join(directory, FILES), join(copy, FILES)];
  for (let tries = 1; tries <= ATTEMPTS; tries += 1) {
    const control = await readFile(join(from, CONTROL));
    await rm(copy, { recursive: true, force: true });
    await copyTree(from, to, LOG);
    await copyTree(join(from, LOG), join(to, LOG));
    if (control.equals(await readFile(join(from, CONTROL)))) return writeFile(join(to, CONTROL), control);
  }
  throw new SetupError(
    `${directory} kept changing too much to be copied. Try again when the site is quieter.`,
  );
}

/** Unlike `cp`, it passes over files that the database deletes meanwhile. */
async function copyTree(from: string, to: string, except?: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name === except) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    await (entry.isDirectory() ? copyTree(source, target) : copyFile(source, target)).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      },
    );
  }
}

/** The scratch folder is on the same disk as the result, which can then be moved into place. */
async function inScratch(parent: string, work: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = join(parent, SCRATCH_PREFIX + randomUUID());
  const remove = (): void => rmSync(scratch, { recursive: true, force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    // Writes that are under way can add files during the first removal.
    attempt(remove);
    remove();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    await mkdir(scratch, 0o700);
    await work(scratch);
  } finally {
    remove();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
