import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../bench/cpu/seeded';
import { anyMove } from '../../../bench/cpu/sparring/bot';
import { english } from '../words/english';
import { rotate } from './moves';
import { describeHabit, strongestHabit } from './habits';

const [ROCK, PAPER, SCISSORS] = [0, 1, 2];

/** Rounds against a random CPU. The player throws at random wherever the habit gives no move. */
function play(rounds, seed, habit = () => null) {
  const random = seeded(seed);
  let turn = { own: anyMove(random), opponent: anyMove(random) };
  return range(rounds).map(() => {
    turn = { own: habit(turn, random) ?? anyMove(random), opponent: anyMove(random) };
    return turn;
  });
}

describe('the strongest habit', { timeout: 60_000 }, () => {
  it.each([
    ['You throw scissors every time.', () => SCISSORS],
    ['You switch to what beats your last throw every time.', ({ own }) => rotate(own, 1)],
    ['You copy the CPU’s last throw every time.', ({ opponent }) => opponent],
    ['You change your throw every time.', ({ own }, random) => rotate(own, random() < 0.5 ? 1 : 2)],
    [
      'After a win you repeat your throw every time.',
      ({ own, opponent }) => (own === rotate(opponent, 1) ? own : null),
    ],
    ['After paper you switch to rock every time.', ({ own }) => (own === PAPER ? ROCK : null)],
    [
      'After losing with rock you switch to paper every time.',
      ({ own, opponent }) => (own === ROCK && opponent === PAPER ? PAPER : null),
    ],
  ])('finds: %s', (sentence, habit) => {
    expect(describeHabit(english, strongestHabit(play(300, 1, habit)))).toBe(sentence);
  });

  it('counts how often, and does not round up to always', () => {
    const rockExceptEvery = (nth) => {
      let round = 0;
      return play(201, 1, () => (round++ % nth === 0 ? PAPER : ROCK));
    };
    expect(strongestHabit(rockExceptEvery(5))).toEqual({
      pattern: { after: 'anything', does: 'throw', next: 'ROCK' },
      times: 160,
      occasions: 200,
      chance: 1 / 3,
    });
    expect(describeHabit(english, strongestHabit(rockExceptEvery(100)))).toBe(
      'You throw rock almost every time.',
    );
  });

  it('waits for evidence: seven rocks in a row could be luck, eight could not', () => {
    const rocks = (rounds) => play(rounds, 1, () => ROCK);
    expect([0, 1, 7].map((rounds) => strongestHabit(rocks(rounds)))).toEqual([null, null, null]);
    expect(strongestHabit(rocks(8))).not.toBeNull();
  });

  it.each([10, 50, 500])('is claimed for under one in twenty random players after %i rounds', (rounds) => {
    const accused = range(400).filter((seed) => strongestHabit(play(rounds, seed)));
    expect(accused.length / 400).toBeLessThan(0.05);
  });

  it('is ever claimed for under 10% of random players who look after each of twenty sets', () => {
    const accused = range(300).filter((seed) => {
      const turns = play(120, seed);
      return range(1, 21).some((sets) => strongestHabit(turns.slice(0, sets * 6)));
    });
    expect(accused.length / 300).toBeLessThan(0.1);
  });
});
