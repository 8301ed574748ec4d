import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beats, counterTo } from '../weapons';
import { throwByHabit } from './habits';

const ROUNDS = 1000;

/** Rounds won less rounds lost, as a share, by someone who answers the last round with `reply`. */
function marginAgainst(player, reply) {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed: 1, numRuns: 2 * ROUNDS });
  const random = () => draws.pop() / 10_000;
  let [last, margin] = [{ own: 'ROCK', opponent: 'ROCK' }, 0];
  for (let round = 0; round < ROUNDS; round += 1) {
    last = { own: throwByHabit(player, last, random), opponent: reply(last) };
    margin += Number(beats(last.opponent, last.own)) - Number(beats(last.own, last.opponent));
  }
  return margin / ROUNDS;
}

const TRICKS = {
  rocky: () => 'PAPER',
  loopy: ({ own }) => counterTo(counterTo(own)),
  echo: ({ opponent }) => counterTo(opponent),
};

test.each(Object.entries(TRICKS))(
  '%s loses to its trick, which gains nothing against Random',
  (player, trick) => {
    expect(marginAgainst(player, trick)).toBeGreaterThan(0.5);
    expect(Math.abs(marginAgainst('random', trick))).toBeLessThan(0.1);
  },
);
