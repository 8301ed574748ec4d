// What a lean client sends: one socket a player, one subscription, and only the fields that play needs.
import { Client } from '../../test/support/client';
import { connect } from './graphql-socket';

const WATCH = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) { status remainingMs players { score hiddenMoves } lastRound { number weapons } }
}`;
export const CHOOSE = `mutation ($gameId: ID!, $weapon: Weapon!, $round: Int!) {
  selectWeapon(gameId: $gameId, weapon: $weapon, round: $round) { version }
}`;
const JOIN = 'mutation ($gameId: ID!) { joinGame(gameId: $gameId) { version } }';
export const READY = 'mutation ($gameId: ID!) { ready(gameId: $gameId) { version } }';

export async function watch(user, gameId, onView) {
  const socket = await connect(user);
  await socket.send(WATCH, { gameId }, onView);
  return socket;
}

/** `guestUrl` seats the guest on another node. */
export async function openGame(url, { scoreLimit, totalRounds, roundSeconds = 60, guestUrl = url }, onView) {
  const users = await Promise.all([url, guestUrl].map((node) => new Client(node).signUp()));
  const settings = { ...(totalRounds ? { totalRounds } : { scoreLimit }), roundSeconds, listed: false };
  const { id: gameId } = await users[0].mutate('newLiveGame', settings, 'id');
  const sockets = await Promise.all(
    users.map((user, seat) => watch(user, gameId, (view) => onView(seat, view))),
  );
  await sockets[1].send(JOIN, { gameId });
  return {
    id: gameId,
    start: () => Promise.all(sockets.map((socket) => socket.send(READY, { gameId }))),
    players: sockets.map((socket) => ({
      choose: (move) => socket.send(CHOOSE, { gameId, ...move }),
      leave: socket.close,
    })),
  };
}
