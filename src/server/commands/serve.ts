import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { createLog } from '../log';
import { type RunningNode, startNode } from '../node';
import { openPages } from '../pages/open';
import type { Settings } from '../settings';

/** Runs the whole site until a signal stops it. `root` is the package's own directory. */
export async function serve(settings: Settings, root: string): Promise<RunningNode> {
  // By itself, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const log = createLog(settings);
  // One forgotten promise should not end everyone's games.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'Unhandled rejection'));
  const development = process.env.NODE_ENV === 'development';
  const starting = startNode(settings, {
    log,
    openPages: (apiUrl) =>
      openPages({ directory: root, development }, { apiUrl, log, onGiveUp: () => void stop(1) }),
  });
  let stopping = false;
  // Ctrl-C arrives twice under npm, once from the terminal and once passed on, so a repeat is ignored.
  const stop = async (exitCode: number): Promise<void> => {
    if (stopping) return;
    stopping = true;
    log.info('Stopping');
    await (await starting).stop();
    process.exit(exitCode);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop(0));

  const node = await starting;
  announce(node, settings, log);
  return node;
}

function announce(
  { origins }: RunningNode,
  { DATABASE_URL, DATA_DIR, HOST, PUBLIC_URL }: Settings,
  log: Logger,
): void {
  log.info(DATABASE_URL ? 'Data is kept in PostgreSQL' : `Data is kept in ${DATA_DIR}`);
  log.info(`Roshambo is running at ${origins.local}`);
  if (PUBLIC_URL) log.info(`Players reach it at ${PUBLIC_URL}`);
  else if (origins.lan) log.info(`Others on your network reach it at ${origins.lan}`);
  else if (HOST === '127.0.0.1') log.info('To let others on your network play, start it with HOST=0.0.0.0');
}
