// Uses messages rather than synchronised state, whose patches wait for a 50 ms tick.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { choose, newGame, viewOf } from '../rules.mjs';

const { PORT } = process.env;

class GameRoom extends Room {
  maxClients = 2;

  onCreate({ scoreLimit }) {
    const game = newGame(scoreLimit);
    this.onMessage('choose', (client, move) => {
      if (!choose(game, this.clients.indexOf(client), move)) return client.leave();
      client.send('ok');
      this.broadcast('view', viewOf(game));
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('rps', GameRoom);
await server.listen(Number(PORT), '127.0.0.1');
console.log(`Colyseus is running at port ${PORT}`);
