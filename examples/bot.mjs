// A rock-paper-scissors bot. It needs `npm install graphql graphql-ws ws`.
//   node bot.mjs --ladder      plays 1,000 rounds against each house player
//   node bot.mjs "My Bot"      waits for challenges and tournament matches
//   node bot.mjs --join CODE   enters that tournament, then does the same
// It signs up and prints a token. Set ROSHAMBO_TOKEN to use that account again, and ROSHAMBO_URL for another site.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const BEATS = { ROCK: 'PAPER', PAPER: 'SCISSORS', SCISSORS: 'ROCK' };

/** Your strategy. `history` lists [mine, theirs] for each round; a missed throw is null. */
function choose(history) {
  const theirs = history.at(-1)?.[1];
  return BEATS[theirs] ?? Object.keys(BEATS)[randomInt(3)];
}

// Asking for the last round only keeps round 1,000 as cheap as round 1.
const GAME = `{ id status message endedAt mySeat myNextRound
  players { ready score } lastRound { number weapons } }`;
const LADDER_ROUNDS = 1000;

const site = process.env.ROSHAMBO_URL ?? 'http://127.0.0.1:3000';
const { values, positionals } = parseArgs({
  options: { ladder: { type: 'boolean' }, join: { type: 'string' } },
  allowPositionals: true,
});

/** The server pings every 10 s, so a connection that stays silent for longer is dead. */
class WatchedSocket extends WebSocket {
  constructor(...args) {
    super(...args);
    const timer = setTimeout(() => this.terminate(), 15_000);
    this.on('ping', () => timer.refresh());
    this.on('message', () => timer.refresh());
    this.on('close', () => clearTimeout(timer));
  }
}

function connect(token) {
  return createClient({
    url: `${site.replace(/^http/, 'ws')}/graphql`,
    webSocketImpl: WatchedSocket,
    connectionParams: token && { authorization: `Bearer ${token}` },
    // By default the client closes the socket between two moves, and gives up after five tries.
    lazyCloseTimeout: 1000,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: () => {
      console.error(`Reconnecting to ${site}`);
      return sleep(500 + randomInt(1000));
    },
  });
}

function unwrap({ data, errors }) {
  if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
  return Object.values(data)[0];
}

async function send(client, query, variables) {
  for await (const result of client.iterate({ query, variables })) return unwrap(result);
}

async function signUp(name = `Node Bot ${randomInt(100_000)}`) {
  const query = 'mutation ($name: String!) { createUser(name: $name, isBot: true) { token } }';
  const { token } = await send(connect(), query, { name });
  console.log(`Signed up as ${name}. Next time, run with ROSHAMBO_TOKEN=${token}`);
  return token;
}

function quit(error) {
  console.error(`${site}: ${error.message ?? error.reason ?? error[0]?.message}`);
  process.exit(1);
}

const client = connect(process.env.ROSHAMBO_TOKEN ?? (await signUp(positionals[0]).catch(quit)));
const histories = new Map();

async function historyOf({ id, mySeat, lastRound }) {
  const history = histories.get(id) ?? [];
  histories.set(id, history);
  let rounds = lastRound ? [lastRound] : [];
  if (lastRound?.number > history.length + 1)
    ({ rounds } = await send(client, 'query ($id: ID!) { game(id: $id) { rounds { number weapons } } }', {
      id,
    }));
  for (const { number, weapons } of rounds) history[number - 1] = [weapons[mySeat], weapons[1 - mySeat]];
  return history;
}

/** Does what the game needs next, if anything, and gives the game after that. */
async function answer(game) {
  const { id, status, mySeat, players, myNextRound: round } = game;
  if (game.endedAt) histories.delete(id);
  if (round !== null) {
    const move = `mutation ($id: ID!, $weapon: Weapon!, $round: Int) {
      selectWeapon(gameId: $id, weapon: $weapon, round: $round) ${GAME}
    }`;
    return send(client, move, { id, weapon: choose(await historyOf(game)), round });
  }
  if (status !== 'WAITING' || players[mySeat]?.ready) return game;
  const step = mySeat === null ? 'joinGame' : 'ready';
  return send(client, `mutation ($id: ID!) { ${step}(gameId: $id) ${GAME} }`, { id });
}

/** These two codes only mean that the game moved on first. */
const hasMovedOn = ({ code }) => code === 'CONFLICT' || code === 'BAD_REQUEST';

async function playLadder() {
  const challenge = `mutation ($name: String!, $rounds: Int) {
    newLiveGame(opponent: $name, totalRounds: $rounds) ${GAME}
  }`;
  const print = (name, ...counts) =>
    console.log(name.padEnd(14) + counts.map((count) => String(count).padStart(6)).join(''));
  print('Opponent', 'Won', 'Lost', 'Tied');
  for (const { name } of await send(client, '{ houseBots { name } }')) {
    let game = await send(client, challenge, { name, rounds: LADDER_ROUNDS });
    // The house has always thrown already, so each answer holds the round's result.
    while (!game.endedAt) {
      game = await answer(game).catch((error) => {
        if (!hasMovedOn(error)) throw error;
        return send(client, `query ($id: ID!) { game(id: $id) ${GAME} }`, { id: game.id });
      });
    }
    const [won, lost] = game.players.map(({ score }) => score);
    print(name, won, lost, game.lastRound.number - won - lost);
  }
}

/** After a reconnection the subscription starts over, with every unfinished game as it stands. */
async function serve() {
  for await (const update of client.iterate({ query: `subscription { myGameUpdated ${GAME} }` })) {
    const game = unwrap(update);
    if (game.endedAt) console.log(game.message);
    answer(game).catch((error) => {
      if (!hasMovedOn(error)) console.error(error.message ?? error);
    });
  }
}

async function join(code) {
  const { name } = await send(client, 'mutation ($code: String!) { joinTournament(code: $code) { name } }', {
    code,
  });
  console.log(`Joined ${name}`);
}

if (values.join) await join(values.join).catch(quit);
await (values.ladder ? playLadder() : serve()).catch(quit);
