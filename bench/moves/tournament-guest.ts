import { EventEmitter, once } from 'node:events';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { noop } from 'es-toolkit';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { ONLY_CHANGES, unpackResult } from '@/lib/changes';
import { SECOND } from '@/lib/time';
import { unwrap } from '../../test/support/client';
import { ALWAYS_OPEN, PAGE_DOCUMENTS } from '../../test/support/page-documents';

/** What a move or a ready meets when its game has just ended. */
const TOO_LATE = ['GAME_OVER', 'GAME_CANCELLED'];
/** A page marks an ending as seen once the hands have shown it. */
const SHOWING_MS = 2 * SECOND;

/**
 * A phone in a tournament, which sends what its page would. `style` gives `weapon(seat)` and the delays `readyMs()`
 * and `throwMs()`. Each of `games` has the moments at which it was `called`, `began` and `ended`.
 */
export async function joinAsGuest(site, code, style) {
  const user = await site.signUp();
  const { me } = await user.mutate('joinTournament', { code }, 'me { user { id } }');
  const { ask, follow, bytes, close } = connect(user);

  const games = [];
  async function play(gameId) {
    const game = { id: gameId, called: performance.now() };
    games.push(game);
    await ask('ShortGame', { id: gameId, code });
    let answered;
    let stopHearing;
    const stop = follow('GameFeed', { id: gameId, code }, async ({ status, mySeat, myNextRound: round }) => {
      const seated = mySeat !== null;
      if (status === 'ACTIVE') game.began ??= performance.now();
      if (status === 'ACTIVE' && seated) stopHearing ??= follow('OpponentMoves', { gameId });
      if (status === 'FINISHED' || status === 'CANCELLED') {
        game.ended = performance.now();
        stopHearing?.();
        stop();
        if (seated) await sleep(SHOWING_MS).then(() => ask('MarkEndingSeen', { gameId }));
        return;
      }
      const turn = status === 'WAITING' ? status : round;
      if (!seated || turn === null || turn === answered) return;
      answered = turn;
      await sleep(status === 'WAITING' ? style.readyMs() : style.throwMs());
      if (status === 'WAITING') await ask('SayReady', { gameId });
      else await ask('ChooseWeapon', { gameId, round, weapon: style.weapon(mySeat) });
    });
  }

  const told = new EventEmitter();
  const [opened, paired, finished] = ['opened', 'paired', 'finished'].map((moment) => once(told, moment));
  for (const name of ALWAYS_OPEN) follow(name, { id: me.user.id });
  follow('RoomFeed', { code }, async ({ status, myMatch }) => {
    told.emit('opened');
    if (myMatch) told.emit('paired');
    if (status === 'FINISHED') told.emit('finished');
    if (myMatch?.game && myMatch.game.id !== games.at(-1)?.id) await play(myMatch.game.id);
  });
  await opened;
  return {
    joinedAt: performance.now(),
    games,
    paired,
    finished,
    bytes,
    bytesRead: () => Object.values(bytes).reduce((total, count) => total + count, 0),
    close: () => sleep(SHOWING_MS + SECOND).then(close),
  };
}

/** As on a page, subscriptions share a socket and the rest goes by HTTP. `bytes` has what came back, by operation. */
function connect({ url, token }) {
  const authorization = `Bearer ${token}`;
  const bytes = {};
  const count = (name, more) => (bytes[name] = (bytes[name] ?? 0) + more);

  const agent = new Agent({ keepAlive: true });
  async function ask(name, variables) {
    const headers = { authorization, 'content-type': 'application/json', 'accept-encoding': 'gzip' };
    const sent = request(`${url}/graphql`, { method: 'POST', agent, headers });
    sent.end(JSON.stringify({ query: PAGE_DOCUMENTS[name], variables }));
    const [connection] = await once(sent, 'socket');
    const before = connection.bytesRead;
    let after;
    const [response] = await once(sent, 'response');
    const body = await buffer(response.once('end', () => (after = connection.bytesRead)));
    count(name, after - before);
    const answer = JSON.parse(response.headers['content-encoding'] ? gunzipSync(body) : body);
    if (!TOO_LATE.includes(answer.errors?.[0].extensions?.reason)) unwrap(answer);
  }

  const names = [];
  const socket = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    connectionParams: { authorization },
    retryAttempts: 0,
    keepAlive: 3 * SECOND,
    generateID: ({ operationName }) => String(names.push(operationName)),
    webSocketImpl: class extends WebSocket {
      constructor(...args) {
        super(...args);
        this.on('message', (message) => {
          const frameHeader = message.length < 126 ? 2 : 4;
          count(names[JSON.parse(message).id - 1] ?? 'Pings', frameHeader + message.length);
        });
      }
    },
  });
  function follow(operationName, variables, onResult = noop) {
    let last;
    return socket.subscribe(
      { query: PAGE_DOCUMENTS[operationName], operationName, variables, extensions: ONLY_CHANGES },
      {
        next: (sent) => onResult(unwrap((last = unpackResult(last, sent)))),
        error: (cause) => setImmediate(() => unwrap({ errors: Array.isArray(cause) ? cause : [cause] })),
        complete: noop,
      },
    );
  }

  async function close() {
    agent.destroy();
    await socket.dispose();
  }

  return { ask, follow, bytes, close };
}
