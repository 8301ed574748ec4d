import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the test. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'roshambo-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** What other users of the machine have any access to, in a folder and with it. */
export function openToOthers(directory) {
  const names = ['.', ...readdirSync(directory, { recursive: true })];
  return names.filter((name) => statSync(join(directory, name)).mode & 0o077);
}

/** A folder on a file system of that size, or null where this user may not make one. */
export async function smallDisk(megabytes) {
  const mountPoint = scratchDirectory();
  // The mount is private to this shell and goes when it does, however the test ends.
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && read -r _`;
  const shell = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, mountPoint]);
  onTestFinished(() => shell.kill());
  const mounted = await Promise.race([
    once(shell.stdout, 'data').then(() => true),
    once(shell, 'close').then(() => false),
  ]).catch(() => false);
  return mounted ? `/proc/${shell.pid}/root${mountPoint}` : null;
}
