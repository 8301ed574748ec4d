import { PostgresStore } from 'bgio-postgres';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { choose, isOver, newGame, viewOf } from '../rules.mjs';

const { DATABASE_URL, PORT } = process.env;

const game = {
  name: 'rps',
  setup: (_context, { scoreLimit }) => newGame(scoreLimit),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    choose: {
      move: ({ G, playerID }, move) => (choose(G, Number(playerID), move) ? undefined : INVALID_MOVE),
      // The options for a secret move, and for one that both players may make at once.
      client: false,
      redact: true,
      ignoreStaleStateID: true,
    },
  },
  playerView: ({ G }) => viewOf(G),
  endIf: ({ G }) => isOver(G),
  // Otherwise every earlier state of the turn is stored again with each move.
  disableUndo: true,
};

const db = new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 10 } });
// Koa hands `port` to `listen` as it is, so this keeps the server on loopback.
await Server({ games: [game], db, origins: [Origins.LOCALHOST] }).run({
  port: { host: '127.0.0.1', port: Number(PORT) },
});
console.log(`boardgame.io is running at port ${PORT}`);
