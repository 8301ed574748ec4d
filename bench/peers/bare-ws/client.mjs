import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';

async function join(url, onView) {
  const socket = new WebSocket(url);
  let onAcknowledged;
  const acknowledgement = () => new Promise((resolve) => (onAcknowledged = resolve));
  socket.on('message', (frame) => {
    const { view } = JSON.parse(frame);
    if (view) onView(view);
    else onAcknowledged();
  });
  await acknowledgement();
  return {
    choose(move) {
      socket.send(JSON.stringify(move));
      return acknowledgement();
    },
    leave: () => socket.close(),
  };
}

export async function openGame(url, { scoreLimit }, onView) {
  const room = `${url}/${randomUUID()}`;
  const sit = (seat) => join(`${room}/${seat}/${scoreLimit}`, (view) => onView(seat, view));
  return { players: [await sit(0), await sit(1)] };
}
