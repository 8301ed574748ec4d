import { countBy, maxBy, mean, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { seededRandom } from '../bots/chance';
import { decode } from '../local/format';
import { counterTo, randomWeapon, WEAPONS } from '../weapons';
import { playOut, puzzleOn, squaresOf } from './puzzle';
import { outcomeOf, RULES, throwByRule } from './rules';
import {
  DAILY_ROUNDS,
  dayNumbered,
  dayOf,
  numberOf,
  streakOn,
  throwsOn,
  TRIES_FORMAT,
  withThrow,
} from './tries';

const YEAR = range(365).map((offset) => dayNumbered(numberOf('2027-01-01') + offset));
const weaponsIn = (letters) => throwsOn({ day: letters }, 'day');
const count = (rounds, outcome) => rounds.filter((round) => outcomeOf(round) === outcome).length;
const margin = (rounds) => count(rounds, 'won') - count(rounds, 'lost');

/** A player is shown the rounds so far, and throws at random when it returns nothing. */
function play(puzzle, player, seed = '') {
  const random = seededRandom(seed);
  let rounds = [];
  while (rounds.length < DAILY_ROUNDS)
    rounds = playOut(puzzle, [...rounds.map(([own]) => own), player(rounds) ?? randomWeapon(random)]);
  return rounds;
}

test.each([
  [{ kind: 'cycle', weapons: weaponsIn('RPPS') }, 'RPPSRP'],
  [{ kind: 'reply', roundsAgo: 1, reply: 'stronger' }, 'SPPSRR'],
  [{ kind: 'reply', roundsAgo: 2, reply: 'same' }, 'SSRRPS'],
  [{ kind: 'table', after: { ROCK: 'PAPER', PAPER: 'PAPER', SCISSORS: 'ROCK' } }, 'SPPPRR'],
  [{ kind: 'mood', after: { won: 'weaker', lost: 'same', drew: 'stronger' } }, 'SPPSRR'],
  [{ kind: 'alternate', weapon: 'PAPER', reply: 'same' }, 'PRPPPS'],
])('%j answers R R P S S P with %s', (rule, letters) => {
  const rounds = playOut({ rule, opening: 'SCISSORS' }, weaponsIn('RRPSSP'));
  expect(rounds.map(([, thrown]) => thrown)).toEqual(weaponsIn(letters));
});

test('a date keeps its puzzle, as stored tries rely on, and no rule comes two days running', () => {
  expect(puzzleOn('2027-01-01')).toEqual({
    opening: 'SCISSORS',
    rule: { kind: 'table', after: { ROCK: 'PAPER', PAPER: 'SCISSORS', SCISSORS: 'SCISSORS' } },
  });
  const rules = YEAR.map((day) => puzzleOn(day).rule);
  expect(rules.filter((rule, index) => rule === rules[index - 1])).toEqual([]);
  expect(Math.min(...Object.values(countBy(rules, ({ kind }) => kind)))).toBeGreaterThan(50);
  expect(new Set(rules).size).toBeGreaterThan(80);
});

test('on every day of a year, a player who finds the rule wins clearly, even after eight lost rounds', () => {
  for (const day of YEAR) {
    const puzzle = puzzleOn(day);
    const finderAfter = (lost) => (rounds) => {
      const expected = throwByRule(puzzle.rule, rounds);
      return expected && (rounds.length < lost ? counterTo(counterTo(expected)) : counterTo(expected));
    };
    expect(margin(play(puzzle, finderAfter(0), day)), day).toBeGreaterThanOrEqual(16);
    expect(margin(play(puzzle, finderAfter(8), day)), day).toBeGreaterThanOrEqual(4);
  }
});

test('one weapon thrown all day beats no rule clearly', () => {
  for (const rule of RULES.flat())
    for (const opening of WEAPONS)
      for (const weapon of WEAPONS)
        expect(
          count(
            play({ rule, opening }, () => weapon),
            'won',
          ),
        ).toBeLessThanOrEqual(12);
});

const steps = (weapon) => WEAPONS.indexOf(weapon);

/** What a person might look at. Each gives a cue, and a throw from which to count the opponent's next. */
const HUNCHES = [
  ...[3, 4, 5].map((beat) => (past) => [past.length % beat, 'ROCK']),
  ...[1, 2].map((ago) => (past) => ['', past.at(-ago)?.[0]]),
  (past) => [past.at(-1)?.[0], past.at(-1) && 'ROCK'],
  (past) => [past.at(-1) && outcomeOf(past.at(-1)), past.at(-1)?.[1]],
  (past) => [past.length % 2, past.length % 2 ? past.at(-1)[0] : 'ROCK'],
];

/** Knows no rule. It notes what followed each cue, and trusts the hunch that has been right most and never wrong. */
function learner(rounds) {
  const guesses = HUNCHES.flatMap((hunch) => {
    const followed = new Map();
    let right = 0;
    for (const [index, [, thrown]] of rounds.entries()) {
      const [cue, from] = hunch(rounds.slice(0, index));
      if (!from) continue;
      const step = (steps(thrown) - steps(from) + 3) % 3;
      if (followed.has(cue) && followed.get(cue) !== step) return [];
      right += Number(followed.has(cue));
      followed.set(cue, step);
    }
    const [cue, from] = hunch(rounds);
    return from && followed.has(cue) ? { right, weapon: WEAPONS[(steps(from) + followed.get(cue)) % 3] } : [];
  });
  const best = maxBy(guesses, ({ right }) => right);
  return best && counterTo(best.weapon);
}

test('on every day of a year, a simple learner has the rule by round 11 and wins, while chance gains nothing', () => {
  const games = YEAR.map((day) => play(puzzleOn(day), learner, day));
  expect(Math.min(...games.map(margin))).toBeGreaterThanOrEqual(10);
  expect(Math.min(...games.map((rounds) => count(rounds.slice(10), 'won')))).toBe(10);
  expect(Math.abs(mean(YEAR.map((day) => margin(play(puzzleOn(day), () => null, day)))))).toBeLessThan(1);
});

test('every rule can give the same line of squares', () => {
  for (const rule of RULES.flat()) {
    const winDrawLose = (rounds) =>
      WEAPONS[(steps(throwByRule(rule, rounds) ?? 'ROCK') + 22 - rounds.length) % 3];
    expect(squaresOf(play({ rule, opening: 'ROCK' }, winDrawLose))).toBe(`${'🟩🟨⬛'.repeat(6)}🟩🟨`);
  }
});

const WHOLE = 'R'.repeat(DAILY_ROUNDS);

test('a day has one try, and a streak lasts until a whole day is missed', () => {
  const tries = {
    '2027-02-26': 'RP',
    '2027-02-27': WHOLE,
    '2027-02-28': WHOLE,
    '2027-03-01': WHOLE.slice(1),
  };
  const finished = withThrow(tries, '2027-03-01', 'PAPER');
  expect(withThrow(finished, '2027-03-01', 'ROCK')).toBe(finished);
  expect(streakOn(tries, '2027-03-01')).toBe(2);
  expect(['01', '02', '03'].map((date) => streakOn(finished, `2027-03-${date}`))).toEqual([3, 3, 0]);
  expect([new Date(2027, 2, 1, 0, 0), new Date(2027, 2, 1, 23, 59)].map(dayOf)).toEqual([
    '2027-03-01',
    '2027-03-01',
  ]);
});

test('stored tries open, without what is damaged', () => {
  const text = '{"value":{"2027-01-01":"RPS","2027-01-02":"rock","2027-01-03":7}}';
  expect(decode(TRIES_FORMAT, text)).toEqual({ '2027-01-01': 'RPS' });
  expect(decode(TRIES_FORMAT, '{"value":null}')).toEqual({});
});
