#!/usr/bin/env node
import { readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { attempt } from 'es-toolkit';
import { SetupError } from '@/lib/setup-error';
import { parseEnvFile } from './env-file';
import { readSettings } from './settings';
import manifest from '../../package.json' with { type: 'json' };

const HELP = `Roshambo: rock-paper-scissors, with a GraphQL API.

Usage:
  roshambo [options]            Serve the site. Data is kept in ./data
  roshambo demo [options]       Serve it filled with bot players, from ./demo-data
  roshambo backup FILE          Copy the embedded database into a file, even while it is served
  roshambo restore FILE         Put such a file into an empty data folder
  roshambo copy-to POSTGRES_URL Copy the embedded database into an empty PostgreSQL one

Options:
  --port PORT   Port to listen on (3000)
  --host HOST   Address to listen on (127.0.0.1; 0.0.0.0 opens it to your network)
  --version     Print the version
  --help        Print this

Other settings come from the environment or ./.env: see docs/running.md.`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new SetupError(`${(error as Error).message.split(/\.\s/)[0]}. See roshambo --help.`);
  }
}

function loadEnvFile(): void {
  // Python's virtual environments are often folders of that name.
  if (statSync('.env', { throwIfNoEntry: false })?.isDirectory() !== false) return;
  const [error, bytes] = attempt<Buffer, Error>(() => readFileSync('.env'));
  if (error) throw new SetupError(`.env cannot be read (${error.message}).`);
  Object.assign(process.env, { ...parseEnvFile(bytes), ...process.env });
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(manifest.version);

  loadEnvFile();
  // Set before the commands are loaded, because libraries read these as they load.
  Object.assign(process.env, {
    NODE_ENV: process.env.ROSHAMBO_DEV ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  const settings = readSettings({
    ...process.env,
    PORT: values.port ?? process.env.PORT,
    HOST: values.host ?? process.env.HOST,
  });
  const root = fileURLToPath(new URL('..', import.meta.url));

  const [command, ...operands] = positionals;
  if (command === undefined) {
    await (await import('./commands/serve')).serve(settings, root);
  } else if (command === 'demo' && operands.length === 0) {
    await (await import('./commands/demo')).demo(settings, root);
  } else if (command === 'backup' || command === 'restore') {
    const [file, ...extra] = operands;
    if (!file || extra.length > 0) throw new SetupError(`Name one file: roshambo ${command} FILE.`);
    await (await import('./commands/storage'))[command](settings, file);
  } else if (command === 'copy-to' && operands.length <= 1) {
    await (await import('./commands/storage')).copyTo(settings, operands[0]);
  } else {
    throw new SetupError(`"${command}" with those arguments is not a command. See roshambo --help.`);
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
