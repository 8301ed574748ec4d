// Fifty live games that keep going, as a sound client would, whatever happens to the servers.
import { setTimeout as sleep } from 'node:timers/promises';
import { limitAsync, range } from 'es-toolkit';
import { createClient } from 'graphql-ws';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { WEAPONS } from '@/lib/weapons';
import { Client, unwrap } from './client';

const STATE = 'version status myNextRound rounds { weapons }';
const MOVE = `mutation ($id: ID!, $weapon: Weapon!, $round: Int) { selectWeapon(gameId: $id, weapon: $weapon, round: $round) { id } }`;
/** Keeps a long fault from running into the limit of 500 rounds. */
const THINKING_MS = 400;
const RETRY_MS = 1000;

class Player {
  answered = new Map();
  refusals = [];

  constructor(table, { token }, gameId, seat) {
    Object.assign(this, { table, gameId, seat });
    let connections = seat;
    this.socket = createClient({
      url: () => `${table.urls[connections++ % table.urls.length].replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${token}` },
      retryAttempts: Infinity,
      shouldRetry: () => true,
      retryWait: () => sleep(RETRY_MS),
    });
    this.done = this.follow();
  }

  async follow() {
    let taken = 0;
    const moves = [];
    while (this.game?.status !== 'FINISHED') {
      for await (const { data } of this.socket.iterate({
        query: `subscription { gameUpdated(gameId: "${this.gameId}") { ${STATE} } }`,
      })) {
        this.game = data?.gameUpdated ?? this.game;
        if (this.game?.myNextRound > taken) moves.push(this.move((taken = this.game.myNextRound)));
        if (this.game && this.game.status !== 'ACTIVE') return Promise.all(moves);
      }
      await sleep(RETRY_MS);
    }
  }

  async move(round) {
    await sleep(THINKING_MS);
    // Draws until the table is told to finish; then the first seat wins.
    const weapon = WEAPONS[(round + Number(this.table.finishing && this.seat === 0)) % 3];
    while (!this.answered.has(round)) {
      try {
        for await (const result of this.socket.iterate({
          query: MOVE,
          variables: { id: this.gameId, weapon, round },
        }))
          unwrap(result);
        this.answered.set(round, weapon);
      } catch (error) {
        const code = error.code ?? error[0]?.extensions.code;
        if (code !== 'SERVICE_UNAVAILABLE') return this.refusals.push(code ?? error);
        await sleep(RETRY_MS);
      }
    }
  }
}

export class Table {
  finishing = false;

  /** The two players of a game begin on different nodes, where there are several. */
  static async open(urls, roundSeconds = 20) {
    const table = Object.assign(new Table(), { urls });
    // A few at a time, as a node that has just started on a busy machine may turn a crowd away.
    const seatPair = limitAsync(async () => {
      const pair = await new Client(urls[0]).signUpMany(2);
      const game = await pair[0].mutate('newLiveGame', {
        opponent: pair[1].name,
        scoreLimit: 2,
        roundSeconds,
      });
      return { pair, game: await pair[1].act('joinGame', game) };
    }, 4);
    const seated = await Promise.all(range(50).map(() => seatPair()));
    await Promise.all(seated.flatMap(({ pair, game }) => pair.map((client) => client.act('ready', game))));
    table.players = seated.flatMap(({ pair, game }) =>
      pair.map((client, seat) => new Player(table, client, game.id, seat)),
    );
    await table.playsOn();
    return table;
  }

  /** Waits until every player has seen two more rounds. */
  async playsOn() {
    const seen = () => this.players.map(({ game }) => game?.rounds.length ?? 0);
    const before = seen();
    await expect
      .poll(() => seen().filter((count, index) => count < before[index] + 2).length, { timeout: 90_000 })
      .toBe(0);
  }

  /** Every game ends, holding exactly the answered moves, with no round missed. */
  async finish() {
    this.finishing = true;
    await Promise.all(this.players.map(({ done }) => done));
    for (const { game, seat, answered, refusals, socket } of this.players) {
      await socket.dispose();
      expect({ status: game.status, refusals }).toEqual({ status: 'FINISHED', refusals: [] });
      expect(new Map(game.rounds.map(({ weapons }, index) => [index + 1, weapons[seat]]))).toEqual(answered);
    }
  }
}
