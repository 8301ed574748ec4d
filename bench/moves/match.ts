import assert from 'node:assert/strict';
import { SCORE_LIMIT } from '@/lib/limits';

/** The host wins every other round, so this is the longest game that a score limit allows. */
export const MAX_ROUNDS = 2 * SCORE_LIMIT.max;

const WEAPONS = ['ROCK', 'PAPER', 'SCISSORS'];

/** One scripted game on any contender, seen from both seats. */
export class Match {
  #views = [null, null];
  #onView = null;

  static async open(contender, rounds, settings) {
    const match = new Match();
    match.rounds = rounds;
    match.game = await contender.openGame(
      contender.server.url,
      { scoreLimit: Math.ceil(rounds / 2), ...settings },
      (seat, view) => {
        match.#views[seat] = view;
        match.#onView?.();
      },
    );
    return match;
  }

  async start() {
    await this.game.start?.();
  }

  /** Plays until the game ends or `shouldStop` says so. Gives each round's wait from second choice to reveal. */
  async play(shouldStop) {
    const waits = [];
    for (let round = 1; round <= this.rounds; round += 1) {
      if (shouldStop(round)) return waits;
      waits.push(await this.#playRound(round));
    }
    assert.equal(this.#views[0].status, 'FINISHED');
    return waits;
  }

  /** What the host was last sent. */
  get view() {
    return this.#views[0];
  }

  /** Resolves once the choice is acknowledged and both players know that it was made. */
  chooseFirst(weapon, round) {
    const told = this.#bothSee(({ players }) => players[0].hiddenMoves === 1);
    return Promise.all([this.game.players[0].choose({ weapon, round }), told]);
  }

  revealOf(round) {
    return this.#bothSee(({ lastRound }) => lastRound?.number === round);
  }

  leave() {
    for (const player of this.game.players) player.leave();
  }

  async #playRound(round) {
    const hostWins = (this.rounds - round) % 2 === 0;
    const weapons = [WEAPONS[(round + Number(hostWins)) % 3], WEAPONS[round % 3]];
    await this.chooseFirst(weapons[0], round);

    const chosenAt = performance.now();
    const acknowledged = this.game.players[1].choose({ weapon: weapons[1], round });
    await this.revealOf(round);
    const wait = performance.now() - chosenAt;
    await acknowledged;
    for (const { lastRound } of this.#views) assert.equal(lastRound.weapons.join(), weapons.join());
    return wait;
  }

  #bothSee(isAwaited) {
    return new Promise((resolve) => {
      this.#onView = () => this.#views.every((view) => view && isAwaited(view)) && resolve();
      this.#onView();
    });
  }
}
