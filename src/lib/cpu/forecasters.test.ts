import { describe, expect, it } from 'vitest';
import { only } from './moves';
import {
  ANCHORS,
  counter,
  echo,
  ENCODINGS,
  lastRounds,
  longestMatch,
  mirrored,
  placeInCycle,
  secondGuesser,
} from './forecasters';

/** The forecast after an opponent has thrown these letters against rock. */
function after(letters, forecaster) {
  return [...letters].map((letter) => forecaster({ own: 0, opponent: 'RPS'.indexOf(letter) })).at(-1);
}

describe('a counter', () => {
  it('expects what followed the same situation, and has no opinion of a new one', () => {
    const afterLastMove = () => counter(lastRounds(1, ENCODINGS.theirs), ANCHORS.rock, 1);
    expect(after('RPRPR', afterLastMove())).toEqual([0, 0.5, 0]);
    expect(after('RPRPS', afterLastMove())).toBeNull();
  });

  it('carries a step over to a move that it has not seen it from', () => {
    expect(after('RPS', counter(lastRounds(0, ENCODINGS.steps), ANCHORS.theirs, 1))).toEqual([0.5, 0, 0]);
  });

  it('prefers the recent when its counts fade', () => {
    const [rock, paper] = after('RRRRRRPP', counter(lastRounds(0, ENCODINGS.theirs), ANCHORS.rock, 0.5));
    expect(paper).toBeGreaterThan(rock);
  });

  it('follows a rhythm', () => {
    expect(after('RRSPPSRP', counter(placeInCycle(3), ANCHORS.rock, 1))).toEqual([0, 0, 0.5]);
  });
});

describe('the longest match', () => {
  it('prefers a longer match to a more recent one', () => {
    expect(after('RPPS' + 'SPR' + 'RPP', longestMatch(ENCODINGS.theirs))).toEqual([0, 0, 3 / 20]);
  });

  it('lets go of rounds long past', () => {
    expect(after(`SP${'R'.repeat(900)}S`, longestMatch(ENCODINGS.theirs))).not.toBeNull();
    expect(after(`SP${'R'.repeat(1100)}S`, longestMatch(ENCODINGS.theirs))).toBeNull();
  });
});

it('an echo points at an earlier move: the opponent’s or, mirrored, our own', () => {
  expect(after('PSP', echo(2))).toEqual([0, 0, 1]);
  expect(after('PSP', mirrored(echo(2)))).toEqual([1, 0, 0]);
});

it('a second-guesser follows the forecast, and the rotation of it, that has been reading us', () => {
  const guess = secondGuesser(0.9);
  // We always throw one step up from the second forecast.
  const answers = [0, 2, 1, 1, 0].map((move, round, moves) =>
    guess({ own: ((moves[round - 1] ?? 0) + 1) % 3, opponent: 0 }, [only(2), only(move)]),
  );
  expect(answers[0]).toBeNull();
  expect(answers.at(-1)).toEqual(only(1));
});
