import { Client } from 'colyseus.js';

function playerIn(room, onView) {
  let onAcknowledged;
  room.onMessage('ok', () => onAcknowledged());
  room.onMessage('view', onView);
  return {
    choose(move) {
      room.send('choose', move);
      return new Promise((resolve) => (onAcknowledged = resolve));
    },
    leave: () => room.leave(),
  };
}

export async function openGame(url, { scoreLimit }, onView) {
  const client = new Client(url);
  const host = await client.create('rps', { scoreLimit });
  const guest = await client.joinById(host.roomId);
  return { players: [host, guest].map((room, seat) => playerIn(room, (view) => onView(seat, view))) };
}
