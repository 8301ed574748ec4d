// Installs and builds only when needed. It runs before anything is installed, so it imports only Node's own modules.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_INPUTS = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'next.config.mjs',
  'postcss.config.mjs',
];
const STAMP = 'dist/.built-from';

/** Runs a command, passing signals on to it, and exits if it fails. */
export async function run(command, args, env = {}) {
  const shell = process.platform === 'win32' && command === 'npm';
  const child = spawn(command, args, { stdio: 'inherit', shell, env: { ...process.env, ...env } });
  let interrupted = false;
  const passOn = (signal) => (interrupted = child.kill(signal) || true);
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  const [code] = await once(child, 'exit');
  process.off('SIGINT', passOn).off('SIGTERM', passOn);
  if (code !== 0 || interrupted) process.exit(code ?? 1);
}

/** Runs a TypeScript file of the project. */
export function runTypeScript(file, ...args) {
  return run(process.execPath, ['--import', 'tsx', file, ...args]);
}

function isInstalled() {
  // npm keeps a record of what it installed, in the same form as the lockfile.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const [wanted, installed] = ['package-lock.json', record].map(
    (file) => JSON.parse(readFileSync(file, 'utf8')).packages,
  );
  return Object.entries(wanted).every(
    ([path, { version, optional, devOptional }]) =>
      !path || optional || devOptional || installed[path]?.version === version,
  );
}

export async function ensureInstalled() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 20)) {
    console.error(`Roshambo needs Node 20.20 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (isInstalled()) return;
  console.log('Installing packages. This takes a minute or two, once.');
  // No package needs its install script, and Cypress's would download a browser.
  await run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

function sourceHash() {
  const sources = ['src', 'messages', 'scripts', 'docs', 'examples']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => !/generated|\.test\.ts$/.test(file));
  const hash = createHash('sha256');
  for (const file of [...BUILD_INPUTS, ...sources.sort()]) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

export async function ensureBuilt() {
  const hash = sourceHash();
  if (existsSync('.next/BUILD_ID') && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  console.log('Building. This takes about a minute, and happens again only when the source changes.');
  rmSync(STAMP, { force: true });
  await runTypeScript('scripts/build.ts');
  writeFileSync(STAMP, hash);
}
