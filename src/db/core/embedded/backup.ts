import { createReadStream, existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { create, extract } from 'tar';
import { SetupError } from '@/lib/setup-error';
import { callBeacon } from './beacon';
import { createFiles, FILES, FORMAT, readFormat, writeFormat } from './directory';
import { flush } from './disk';

/** Says that an archive is one of ours. Beside it lie the data directory's own files. */
const MARK = 'roshambo-backup';
const CONTROL = 'global/pg_control';
const LOG = 'pg_wal';
const ATTEMPTS = 5;

/** Writes a gzipped tar that opens as the database would after a power cut at some moment of the copy. */
export async function writeBackup(directory: string, file: string): Promise<void> {
  await inScratch(dirname(file), async (scratch) => {
    const [copy, draft] = [join(scratch, 'copy'), join(scratch, 'archive')];
    await copySteadily(directory, copy);
    await writeFormat(copy, await readFormat(directory));
    await writeFile(join(copy, MARK), '');
    await create({ cwd: copy, file: draft, gzip: true, portable: true, mode: 0o600 }, await readdir(copy));
    await flush(draft);
    await rename(draft, file);
  });
  await flush(dirname(file));
}

/** `directory` must be empty. Nothing is put into it until the whole file has been read and found good. */
export async function restoreBackup(file: string, directory: string): Promise<void> {
  await inScratch(directory, async (scratch) => {
    await unpack(file, scratch);
    const format = await readFormat(scratch).catch(() => {
      throw new SetupError(`${file} was made by a newer release. Upgrade Roshambo.`);
    });
    await createFiles(directory, (draft) => rename(join(scratch, FILES), draft));
    await writeFormat(directory, format);
  });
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
 * The log, copied last, repairs whatever changed while the tables were being copied. That holds unless a checkpoint
 * came in between. A running server puts its checkpoints off while we are on the line; the control file shows any other.
 */
async function copySteadily(directory: string, copy: string): Promise<void> {
  const [from, to] = [join(directory, FILES), join(copy, FILES)];
  for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
    const line = await callBeacon(directory);
    try {
      const control = await readFile(join(from, CONTROL));
      await rm(copy, { recursive: true, force: true });
      await copyTree(from, to, LOG);
      await copyTree(join(from, LOG), join(to, LOG));
      if (control.equals(await readFile(join(from, CONTROL))))
        return await writeFile(join(to, CONTROL), control);
    } finally {
      line?.destroy();
    }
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

/** On the same disk as the result, so that it can be moved into place. */
async function inScratch(parent: string, work: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = await mkdtemp(join(parent, '.roshambo-'));
  await work(scratch).finally(() => rm(scratch, { recursive: true, force: true }));
}
