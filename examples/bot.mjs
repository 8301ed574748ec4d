// A bot that accepts every challenge. It needs `npm install graphql graphql-ws ws`.
//   node bot.mjs "My Bot"               signs up, and prints a token for next time
//   ROSHAMBO_TOKEN=... node bot.mjs     plays as an existing account
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const site = process.env.ROSHAMBO_URL ?? 'http://127.0.0.1:3000';

/** Your strategy goes here. `game.rounds` holds what both players have thrown so far. */
function choose(game) {
  const theirLast = game.rounds.at(-1)?.weapons[1 - game.mySeat];
  return theirLast ?? ['ROCK', 'PAPER', 'SCISSORS'][Math.floor(Math.random() * 3)];
}

function connect(token) {
  return createClient({
    url: `${site.replace(/^http/, 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: token && { authorization: `Bearer ${token}` },
    // By default the client gives up after five tries.
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: () => sleep(500 + Math.random() * 1000),
  });
}

function unwrap({ data, errors }) {
  if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
  return Object.values(data)[0];
}

async function send(client, query, variables) {
  for await (const result of client.iterate({ query, variables })) return unwrap(result);
}

async function signUp(name) {
  const query = 'mutation ($name: String!) { createUser(name: $name, isBot: true) { token } }';
  const { token } = await send(connect(), query, { name });
  console.log(`Signed up as ${name}. Next time, run with ROSHAMBO_TOKEN=${token}`);
  return token;
}

const client = connect(process.env.ROSHAMBO_TOKEN ?? (await signUp(process.argv[2] ?? 'Copycat Bot')));

/** Each update is a whole game, so the bot keeps no state: it just does what the game needs next. */
async function answer(game) {
  const { id, status, mySeat, players, myNextRound: round } = game;
  if (status === 'WAITING' && !players[mySeat]?.ready) {
    const step = mySeat === null ? 'joinGame' : 'ready';
    await send(client, `mutation ($id: ID!) { ${step}(gameId: $id) { id } }`, { id });
  } else if (round !== null) {
    const move = `mutation ($id: ID!, $weapon: Weapon!, $round: Int) {
      selectWeapon(gameId: $id, weapon: $weapon, round: $round) { id }
    }`;
    await send(client, move, { id, weapon: choose(game), round });
  } else if (game.endedAt) {
    console.log(game.message);
  }
}

const query = `subscription { myGameUpdated {
  id status message endedAt mySeat myNextRound players { ready } rounds { weapons }
} }`;

// After a reconnection the subscription starts over, with every unfinished game as it stands.
for await (const update of client.iterate({ query })) {
  answer(unwrap(update)).catch((error) => {
    // These two only mean that the game moved on first.
    if (error.code !== 'CONFLICT' && error.code !== 'BAD_REQUEST') console.error(error.message ?? error);
  });
}
