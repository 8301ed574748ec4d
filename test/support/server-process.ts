// The production build as a process of its own. `npm run build` must have run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import getPort from 'get-port';
import { putEmptyDatabaseIn } from './empty-database';

const CLI = resolve('dist/cli.js');

/** Runs a command in a directory of its own, with no settings but those given. */
export function launch(args, { env, cwd, command = [process.execPath, CLI] }) {
  const { PATH, HOME } = process.env;
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env: { PATH, HOME, ...env } });
  const run = { child, output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  return run;
}

/** Waits until a server that was just launched says where it is running. */
export function addressOf(run) {
  return new Promise((resolve, reject) => {
    run.child.stdout.on('data', () => {
      const [, address] = run.output.match(/is running at ([^\s"]+)/) ?? [];
      if (address) resolve(address);
    });
    run.exited.then(() => reject(new Error(`The server did not start:\n${run.output}`)));
  });
}

export class ServerProcess {
  directory = mkdtempSync(join(tmpdir(), 'roshambo-'));

  static async start(env = {}, command) {
    const server = new ServerProcess();
    const PORT = String(await getPort({ host: '127.0.0.1' }));
    Object.assign(server, {
      command,
      env: { PORT, RATE_LIMITS: 'off', ...env },
      url: `http://127.0.0.1:${PORT}`,
    });
    if (!command && !env.DATABASE_URL && !env.DATA_DIR)
      await putEmptyDatabaseIn(join(server.directory, 'data'));
    await server.start();
    return server;
  }

  /** Also starts it again after a stop, on the same port and data. */
  async start() {
    this.run = launch([], { env: this.env, cwd: this.directory, command: this.command });
    await addressOf(this.run);
  }

  get running() {
    const { exitCode, signalCode } = this.run.child;
    return exitCode === null && signalCode === null;
  }

  stop(signal = 'SIGTERM') {
    this.run.child.kill(signal);
    return this.run.exited;
  }

  async remove() {
    await this.stop();
    rmSync(this.directory, { recursive: true, force: true });
  }
}
