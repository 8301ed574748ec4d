import { readFileSync } from 'node:fs';
import { difference, mapValues } from 'es-toolkit';
import { expect, test } from 'vitest';
import { reasons, situations } from '../../../messages/en';
import api from '../../../messages/en/api.json';
import { Refusal } from '../refusal';
import { refusalInEnglish } from '../words/english';
import { REASONS } from '.';

const [refusalDocs, situationDocs] = readFileSync('docs/reasons.md', 'utf8').split('\n## Situations');

/** The second cell of each row that gives a meaning, by the row's reason. */
function rowsIn(docs) {
  const rows = [...docs.matchAll(/^\| `(\w+)` *\| (.*?) *\|.*\. *\|$/gm)];
  return Object.fromEntries(rows.map(([, reason, cell]) => [reason, cell]));
}

test('docs/reasons.md explains every reason, with its code, and every situation', () => {
  expect(rowsIn(refusalDocs)).toEqual(mapValues(REASONS, ({ code }) => `\`${code}\``));
  expect(Object.keys(rowsIn(situationDocs))).toEqual(Object.keys(situations));
});

test('no wording is left of a reason that has gone', () => {
  const worded = Object.keys({ ...reasons, ...api.reasons }).filter((key) => key === key.toUpperCase());
  expect(difference(worded, Object.keys(REASONS)).sort()).toEqual([
    'PAGE_FAULT',
    'SERVER_FAULT',
    'UNREACHABLE',
  ]);
});

const overRate = (retryAfterSeconds) => ({ limit: 'cheers', points: 6000, seconds: 60, retryAfterSeconds });

test.each([
  ['OVER_RATE', overRate(1), 'The limit is 6000 cheers by one user in 60 s. Try again in 1 second.'],
  ['OVER_RATE', overRate(61), 'The limit is 6000 cheers by one user in 60 s. Try again in 2 minutes.'],
  ['NAME_LOOKS_TAKEN', { takenName: 'דנה' }, 'like "\u2068דנה\u2069", which'],
  ['REQUEST_UNREADABLE', undefined, 'such as {"query": "{ totals { users } }"}.'],
  ['NOT_SIGNED_IN', undefined, 'bearer token'],
])('the API words %s', (reason, values, words) => {
  expect(refusalInEnglish(new Refusal(reason, values))).toContain(words);
});
