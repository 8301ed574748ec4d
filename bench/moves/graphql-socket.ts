import { once } from 'node:events';
import { WebSocket } from 'ws';
import { unwrap } from '../../test/support/client';

/** A graphql-transport-ws client that keeps nothing, so that the load generator stays light. An error ends the run. */
export async function connect({ url, token }) {
  const socket = new WebSocket(`${url}/graphql`, 'graphql-transport-ws');
  const [[{ socket: stream }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')]);
  socket.send(
    JSON.stringify({ type: 'connection_init', payload: { authorization: token && `Bearer ${token}` } }),
  );
  await once(socket, 'message');

  const listeners = new Map();
  let lastId = 0;
  socket.on('message', (frame) => {
    const { id, type, payload } = JSON.parse(frame);
    if (type === 'complete') listeners.delete(id);
    else listeners.get(id)(unwrap(type === 'error' ? { errors: payload } : payload));
  });
  socket.on('close', (code, reason) => {
    throw new Error(`The server closed a socket: ${code} ${reason}`);
  });

  return {
    /** Resolves with the first answer. `onAnswer` hears that one and any more. */
    send(query, variables, onAnswer) {
      const id = String((lastId += 1));
      socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
      return new Promise((resolve) => {
        listeners.set(id, (answer) => {
          onAnswer?.(answer);
          resolve(answer);
        });
      });
    },
    bytesRead: () => stream.bytesRead,
    close: () => socket.removeAllListeners('close').close(),
  };
}
