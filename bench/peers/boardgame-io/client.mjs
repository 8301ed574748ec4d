// Sends what boardgame.io's own client sends, without its Redux store, which would slow the load generator.
import { once } from 'node:events';
import { io } from 'socket.io-client';

async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`boardgame.io refused: ${await response.text()}`);
  return response.json();
}

async function join(url, matchID, playerID, onView) {
  const seat = { playerID, playerName: `Player ${playerID}` };
  const { playerCredentials: credentials } = await post(`${url}/games/rps/${matchID}/join`, seat);
  const socket = io(`${url}/rps`, { transports: ['websocket'], forceNew: true, reconnection: false });
  let stateID = 0;
  socket.on('update', (_matchID, state) => {
    stateID = state._stateID;
    onView(state.G);
  });
  socket.emit('sync', matchID, playerID, credentials, 2);
  await once(socket, 'matchData');
  return {
    // The update that follows is the only acknowledgement there is.
    choose(move) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'choose', args: [move], playerID, credentials } };
      socket.emit('update', action, stateID, matchID, playerID);
    },
    leave: () => socket.close(),
  };
}

export async function openGame(url, { scoreLimit }, onView) {
  const { matchID } = await post(`${url}/games/rps/create`, { numPlayers: 2, setupData: { scoreLimit } });
  const sit = (seat) => join(url, matchID, String(seat), (view) => onView(seat, view));
  return { players: [await sit(0), await sit(1)] };
}
