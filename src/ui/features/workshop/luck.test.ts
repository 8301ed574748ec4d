import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { runningLead, verdictOn } from './luck';

test('chance is taken for skill in about 3 matches of 1,000', () => {
  // The exact chance of each lead from −1,000 to 1,000, when a round is as likely to be won, lost or tied.
  let chances = range(-1000, 1001).map((lead) => Number(lead === 0));
  for (let round = 0; round < 1000; round++)
    chances = chances.map((chance, at, all) => (chance + (all[at - 1] ?? 0) + (all[at + 1] ?? 0)) / 3);
  const verdictAt = (lead) =>
    verdictOn({ won: Math.max(lead, 0), lost: Math.max(-lead, 0), tied: 1000 - Math.abs(lead) });

  const mistaken = chances.reduce(
    (sum, chance, at) => sum + (verdictAt(at - 1000) === 'luck' ? 0 : chance),
    0,
  );
  expect(mistaken).toBeCloseTo(0.003, 3);
  expect([-78, -77, 77, 78].map(verdictAt)).toEqual(['loses', 'luck', 'luck', 'wins']);
});

test('the lead runs from 0, round by round', () => {
  expect(runningLead('WWTLLL')).toEqual([0, 1, 2, 2, 1, 0, -1]);
});
