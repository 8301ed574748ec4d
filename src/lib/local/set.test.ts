import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoresOf } from '../round';
import { SEATS } from '../seats';
import { type Weapon, WEAPONS } from '../weapons';
import {
  advance,
  dueAt,
  GRACE_MS,
  LEAD_IN_MS,
  NEW_SET,
  REVEAL_MS,
  type SetAction,
  type SetRules,
  winningScore,
} from './set';

/** A started set on a clock that the test moves. */
function table(overrides: Partial<SetRules> = {}) {
  const game = {
    rules: { scoreLimit: 3, roundSeconds: 3, manualStart: false, ...overrides },
    set: NEW_SET,
    now: 0,
    act(action: SetAction) {
      game.set = advance(game.set, action, game.now, game.rules);
    },
    tickWhenDue() {
      game.now = dueAt(game.set)!;
      game.act({ type: 'tick' });
    },
    reveal(...weapons: (Weapon | null)[]) {
      for (const seat of SEATS) if (weapons[seat]) game.act({ type: 'choose', seat, weapon: weapons[seat] });
      game.tickWhenDue();
    },
    play(...weapons: (Weapon | null)[]) {
      game.reveal(...weapons);
      game.tickWhenDue();
    },
  };
  game.act({ type: 'start' });
  return game;
}

describe('a countdown', () => {
  it.each([
    [3000 + GRACE_MS - 1, 'ROCK'],
    [3000 + GRACE_MS, null],
  ])('takes a key at %i ms as %s, however late the tick comes', (now, choice) => {
    const game = table();
    game.now = now;
    game.act({ type: 'choose', seat: 0, weapon: 'ROCK' });
    expect(game.set.choices[0]).toBe(choice);
  });

  it('runs to its end when both have chosen, and keeps the first choice', () => {
    const game = table();
    game.act({ type: 'choose', seat: 0, weapon: 'ROCK' });
    game.act({ type: 'choose', seat: 1, weapon: 'PAPER' });
    game.act({ type: 'tick' });
    expect(game.set.stage.kind).toBe('countdown');
    game.reveal('SCISSORS');
    expect(game.set.rounds).toEqual([{ number: 1, weapons: ['ROCK', 'PAPER'], winnerSeat: 1 }]);
  });

  it('starts over after a pause, with the choices already made', () => {
    const game = table();
    game.act({ type: 'choose', seat: 1, weapon: 'PAPER' });
    game.act({ type: 'pause' });
    game.now = 60_000;
    game.act({ type: 'choose', seat: 0, weapon: 'ROCK' });
    game.act({ type: 'start' });
    expect(game.set).toMatchObject({ stage: { deadline: 63_000 }, choices: [null, 'PAPER'] });
  });
});

describe('a set', () => {
  it('shows a late reveal for its full time', () => {
    const game = table();
    game.now = 50_000;
    game.act({ type: 'tick' });
    expect(dueAt(game.set)).toBe(50_000 + REVEAL_MS);
  });

  it('ends at the score limit, and then starts afresh', () => {
    const game = table({ scoreLimit: 2 });
    game.play('ROCK', 'PAPER');
    game.play('ROCK', null);
    game.play('ROCK', 'ROCK');
    game.play('PAPER', 'SCISSORS');
    expect(game.set.stage).toMatchObject({ kind: 'over', winnerSeat: 1 });
    game.act({ type: 'start' });
    expect(game.set).toMatchObject({ stage: { kind: 'countdown' }, rounds: [], winnerSeat: null });
  });

  it('is over, not paused, when paused during the deciding reveal', () => {
    const game = table({ scoreLimit: 1 });
    game.reveal('ROCK');
    game.act({ type: 'pause' });
    expect(game.set.stage.kind).toBe('over');
  });

  it('pauses after two rounds in a row in which no person chose, and counts anew', () => {
    const game = table();
    game.play();
    game.play(null, 'ROCK');
    game.play();
    expect(game.set.stage.kind).toBe('countdown');
    game.play();
    expect(game.set.stage).toEqual({ kind: 'paused', unattended: true });
    game.act({ type: 'start' });
    game.play();
    expect(game.set.stage.kind).toBe('countdown');
  });

  it('waits after each reveal but the last when rounds are started by hand', () => {
    const game = table({ manualStart: true, scoreLimit: 2 });
    game.reveal('ROCK');
    expect(dueAt(game.set)).toBeUndefined();
    game.act({ type: 'start' });
    game.play('ROCK');
    expect(game.set.stage.kind).toBe('over');
  });

  it('goes to the next point of the leader when the limit is lowered below the score', () => {
    const game = table({ scoreLimit: 5 });
    game.play('ROCK');
    game.play('ROCK');
    game.rules.scoreLimit = 1;
    game.play(null, 'ROCK');
    expect([game.set.winnerSeat, winningScore(game.set, 1)]).toEqual([null, 3]);
    game.play('ROCK');
    expect([game.set.winnerSeat, winningScore(game.set, 1)]).toEqual([0, 3]);
  });

  it('has a winner exactly when a score is at the limit, whatever is pressed and when', () => {
    const action = fc.oneof(
      fc.record({ type: fc.constantFrom('start', 'pause', 'tick', 'tick', 'tick') }),
      fc.record({
        type: fc.constant('choose'),
        seat: fc.constantFrom(...SEATS),
        weapon: fc.constantFrom(...WEAPONS),
      }),
    );
    const steps = fc.array(fc.tuple(action, fc.nat(1500)), { minLength: 100, maxLength: 200 });
    fc.assert(
      fc.property(steps, fc.boolean(), (actions, manualStart) => {
        const game = table({ scoreLimit: 2, manualStart });
        for (const [next, delay] of actions) {
          game.now += delay;
          game.act(next);
          expect(game.set.winnerSeat ?? -1).toBe(scoresOf(game.set.rounds).findIndex((score) => score >= 2));
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('the CPU', () => {
  it('has chosen when the countdown starts, and is asked once a round', () => {
    const weapons: Weapon[] = ['PAPER', 'SCISSORS'];
    const game = table({ cpu: { choose: () => weapons.shift()! } });
    expect(game.set.choices).toEqual([null, 'PAPER']);
    game.act({ type: 'pause' });
    game.act({ type: 'start' });
    game.play('ROCK', 'ROCK');
    expect(game.set.rounds[0].weapons).toEqual(['ROCK', 'PAPER']);
    expect(game.set.choices).toEqual([null, 'SCISSORS']);
  });

  it('does not play on alone', () => {
    const game = table({ cpu: { choose: () => 'ROCK' } });
    game.play();
    game.play();
    expect(game.set.stage.kind).toBe('paused');
  });
});

it('a lead-in takes no choice, can be paused, and ends in a whole countdown', () => {
  const game = table();
  game.act({ type: 'lead-in' });
  game.act({ type: 'choose', seat: 0, weapon: 'ROCK' });
  expect(advance(game.set, { type: 'pause' }, 0, game.rules).stage.kind).toBe('paused');
  game.tickWhenDue();
  expect(game.set).toEqual({ ...NEW_SET, stage: { kind: 'countdown', deadline: LEAD_IN_MS + 3000 } });
});
