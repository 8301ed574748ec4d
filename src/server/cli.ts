#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs, parseEnv } from 'node:util';
import { SetupError } from '@/lib/setup-error';
import manifest from '../../package.json' with { type: 'json' };
import { readSettings } from './settings';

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

/** `process.loadEnvFile` would take a byte order mark for part of the first name. */
function loadEnvFile(): void {
  const saved = parseEnv(new TextDecoder().decode(readFileSync('.env')));
  Object.assign(process.env, { ...saved, ...process.env });
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(manifest.version);

  if (existsSync('.env')) loadEnvFile();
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
    await (await import('./commands/backup'))[command](settings, file);
  } else if (command === 'copy-to' && operands.length <= 1) {
    await (await import('./commands/copy-to')).copyTo(settings, operands[0]);
  } else {
    throw new SetupError(`"${command}" with those arguments is not a command. See roshambo --help.`);
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
