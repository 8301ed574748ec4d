// Prints each result, and goes on where it stopped. It needs `npm install graphql graphql-ws ws`.
//   node results.mjs [FILE]     keeps its place in FILE, by default results.cursor
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const site = process.env.ROSHAMBO_URL ?? 'http://127.0.0.1:3000';
const file = process.argv[2] ?? 'results.cursor';

/** The server pings every 10 s, so a connection that stays silent for longer is dead. */
class WatchedSocket extends WebSocket {
  constructor(...args) {
    super(...args);
    const timer = setTimeout(() => this.terminate(), 15_000);
    this.on('ping', () => timer.refresh());
    this.on('message', () => timer.refresh());
    this.on('close', () => clearTimeout(timer));
  }
}

// The client's own retries would subscribe again with the first cursor, so the loop below does that instead.
const client = createClient({
  url: `${site.replace(/^http/, 'ws')}/graphql`,
  webSocketImpl: WatchedSocket,
  retryAttempts: 0,
});

function remember(cursor) {
  writeFileSync(`${file}.new`, cursor);
  renameSync(`${file}.new`, file);
}

const query = `subscription ($after: String) { gameFinished(after: $after) {
  cursor game { endedAt players { score user { name } } }
} }`;

for (;;) {
  try {
    // Until it has seen a result, it starts from now.
    const after = existsSync(file) ? readFileSync(file, 'utf8') : null;
    for await (const { data, errors } of client.iterate({ query, variables: { after } })) {
      if (errors) throw errors;
      const { cursor, game } = data.gameFinished;
      console.log(game.endedAt, game.players.map(({ user, score }) => `${user.name} ${score}`).join(', '));
      remember(cursor);
    }
  } catch (error) {
    const [refusal] = [error].flat();
    if (refusal.extensions?.reason === 'BAD_CURSOR')
      throw new Error(`${file} is not from this site. Delete it.`);
    console.error(`Trying again: ${refusal.message || refusal.reason || 'no connection'}`);
  }
  await sleep(1000);
}
