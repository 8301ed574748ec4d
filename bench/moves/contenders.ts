import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { npm, startDurablePostgres, startServer } from '../support/processes';

const peer = (directory) => ({
  script: `bench/peers/${directory}/server.mjs`,
  client: `../peers/${directory}/client.mjs`,
});

/**
 * A client exports `openGame(url, settings, onView)`, which seats two players and gives
 * `{ players: [{ choose, leave }], start? }`. `choose` resolves when the move is acknowledged.
 */
export const CONTENDERS = {
  roshambo: { name: 'Roshambo', client: './roshambo-client' },
  embedded: { name: 'Roshambo, embedded', client: './roshambo-client', needsNoPostgres: true },
  ws: { name: 'Bare `ws` + UPDATE', ...peer('bare-ws') },
  boardgame: { name: 'boardgame.io on PostgreSQL', ...peer('boardgame-io') },
  colyseus: { name: 'Colyseus in memory', ...peer('colyseus'), needsNoPostgres: true },
};

/** Each has a PostgreSQL of its own, so that none is charged for another's vacuums and checkpoints. */
export async function startContender(key, { nodeFlags = [], postgresSettings, cpuProf } = {}) {
  const { name, script, client, needsNoPostgres } = CONTENDERS[key];
  if (script && !existsSync('bench/peers/node_modules')) npm('ci', '--prefix', 'bench/peers');
  const postgres = needsNoPostgres ? null : await startDurablePostgres(postgresSettings);
  const profiling = cpuProf && !script ? ['--cpu-prof', `--cpu-prof-dir=${resolve(cpuProf)}`] : [];
  const server = await startServer({
    databaseUrl: postgres?.url,
    script,
    nodeFlags: [...nodeFlags, ...profiling],
  });
  // As on a real site, Next has rendered a page: what it loads and hooks for that stays.
  if (!script) await (await fetch(server.url)).text();
  const { openGame } = await import(client);
  return { key, name, server, postgres, openGame };
}
