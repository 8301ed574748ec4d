import { EventEmitter, once } from 'node:events';
import { noop } from 'es-toolkit';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { unwrap } from '../../test/support/client';
import { ALWAYS_OPEN, PAGE_DOCUMENTS } from '../../test/support/page-documents';

/** What a move or a ready meets when its game has just ended. */
const TOO_LATE = ['GAME_OVER', 'GAME_CANCELLED'];

/**
 * A phone in a tournament, sending the pages' own documents. `style` gives `weapon(seat)` and the delays `readyMs()`
 * and `throwMs()`. Each of `games` has the moments at which it was `called`, `began` and `ended`.
 */
export async function joinAsGuest(site, code, style) {
  const user = await site.signUp();
  await user.mutate('joinTournament', { code }, 'code');
  let stream;
  const client = createClient({
    url: `${user.url.replace('http', 'ws')}/graphql`,
    connectionParams: { authorization: `Bearer ${user.token}` },
    retryAttempts: 0,
    webSocketImpl: class extends WebSocket {
      constructor(...args) {
        super(...args);
        this.on('upgrade', ({ socket }) => (stream = socket));
      }
    },
  });

  function send(name, variables, onAnswer = noop) {
    const next = (answer) =>
      TOO_LATE.includes(answer.errors?.[0].extensions?.reason) || onAnswer(unwrap(answer));
    const error = (cause) => setImmediate(() => unwrap({ errors: Array.isArray(cause) ? cause : [cause] }));
    return client.subscribe({ query: PAGE_DOCUMENTS[name], variables }, { next, error, complete: noop });
  }

  const games = [];
  function play(gameId) {
    const game = { id: gameId, called: performance.now() };
    games.push(game);
    let answered;
    let stopHearing;
    const stop = send('GameFeed', { id: gameId, code }, ({ status, mySeat, myNextRound: round }) => {
      if (status === 'ACTIVE') game.began ??= performance.now();
      if (status === 'ACTIVE' && mySeat !== null) stopHearing ??= send('OpponentMoves', { gameId });
      if (status === 'FINISHED' || status === 'CANCELLED') {
        game.ended = performance.now();
        stopHearing?.();
        return stop();
      }
      const turn = status === 'WAITING' ? status : round;
      if (mySeat === null || turn === null || turn === answered) return;
      answered = turn;
      if (status === 'WAITING') setTimeout(() => send('SayReady', { gameId }), style.readyMs());
      else
        setTimeout(
          () => send('ChooseWeapon', { gameId, round, weapon: style.weapon(mySeat) }),
          style.throwMs(),
        );
    });
  }

  const told = new EventEmitter();
  const [opened, paired, finished] = ['opened', 'paired', 'finished'].map((moment) => once(told, moment));
  for (const name of ALWAYS_OPEN) send(name);
  send('RoomFeed', { code }, ({ status, myMatch }) => {
    told.emit('opened');
    if (myMatch) told.emit('paired');
    if (status === 'FINISHED') told.emit('finished');
    if (myMatch?.game && myMatch.game.id !== games.at(-1)?.id) play(myMatch.game.id);
  });
  await opened;
  return {
    joinedAt: performance.now(),
    games,
    paired,
    finished,
    bytesRead: () => stream.bytesRead,
    close: () => client.dispose(),
  };
}
