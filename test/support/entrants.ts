// Bots that know nothing of tournaments: they answer whatever `myGameUpdated` brings, as one for release 1.0 would.
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { WEAPONS } from '@/lib/weapons';

const RETRY_MS = 500;
const MY_GAMES = 'subscription { myGameUpdated { id status mySeat myNextRound players { ready } } }';
const READY = 'mutation ($id: ID!) { ready(gameId: $id) { id } }';
const MOVE = `mutation ($id: ID!, $weapon: Weapon!, $round: Int) { selectWeapon(gameId: $id, weapon: $weapon, round: $round) { id } }`;

/** The second seat wins every round. Gives the codes of the refusals that it meets. */
export function playEveryGame({ token }, urls, { thinkingMs = 0 } = {}) {
  const refusals = [];
  let connections = 0;
  const socket = createClient({
    url: () => `${urls[connections++ % urls.length].replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: () => sleep(RETRY_MS),
  });
  onTestFinished(() => socket.dispose());

  function run(query, variables, onData = () => undefined) {
    const refused = (errors) => refusals.push(errors[0]?.extensions.code ?? errors);
    socket.subscribe(
      { query, variables },
      {
        next: ({ data, errors }) => (errors ? refused(errors) : onData(data)),
        error: refused,
        complete() {},
      },
    );
  }

  run(MY_GAMES, {}, async ({ myGameUpdated: { id, status, mySeat, myNextRound: round, players } }) => {
    if (status === 'WAITING' && !players[mySeat].ready) run(READY, { id });
    if (round === null) return;
    await sleep(thinkingMs);
    run(MOVE, { id, round, weapon: WEAPONS[mySeat] });
  });
  return refusals;
}
