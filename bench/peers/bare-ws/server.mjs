// The least that a durable server can do: no accounts, clocks or results, and one prepared UPDATE a move.
import pg from 'pg';
import { WebSocketServer } from 'ws';
import { choose, newGame, viewOf } from '../rules.mjs';

const { DATABASE_URL, PORT } = process.env;
const SAVE_MOVE = { name: 'save_move', text: 'UPDATE games SET moves[$2] = $3 WHERE id = $1' };

const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 10 });
await pool.query('CREATE TABLE games (id text PRIMARY KEY, moves text[] NOT NULL) WITH (fillfactor = 80)');

const rooms = new Map();

async function openRoom(id, scoreLimit) {
  const game = newGame(scoreLimit);
  await pool.query('INSERT INTO games VALUES ($1, $2)', [id, game.moves]);
  rooms.set(id, { game, sockets: [] });
}

async function seatPlayer(socket, request) {
  const [, id, seatText, scoreLimit] = request.url.split('/');
  const seat = Number(seatText);
  if (!rooms.has(id)) await openRoom(id, Number(scoreLimit));
  const { game, sockets } = rooms.get(id);
  sockets.push(socket);

  socket.on('close', () => rooms.delete(id));
  socket.on('message', async (frame) => {
    if (!choose(game, seat, JSON.parse(frame))) return socket.close(1008, 'That move is not allowed.');
    const update = JSON.stringify({ view: viewOf(game) });
    await pool.query({ ...SAVE_MOVE, values: [id, seat + 1, game.moves[seat]] });
    // The mover's two frames leave in one system call, as Roshambo's do.
    request.socket.cork();
    socket.send('{"ok":true}');
    for (const player of sockets) player.send(update);
    request.socket.uncork();
  });
  socket.send('{"ok":true}');
}

new WebSocketServer({ host: '127.0.0.1', port: Number(PORT) })
  .on('connection', seatPlayer)
  .on('listening', () => console.log(`Bare ws is running at port ${PORT}`));
