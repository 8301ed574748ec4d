import { expect, test } from 'vitest';
import { localPath } from './local-path';

test.each([
  ['/', '/'],
  ['/lobby?challenge=Mary+Ann#open', '/lobby?challenge=Mary+Ann#open'],
  ['/players/Zoë', '/players/Zo%C3%AB'],
])('%s is a path of this site', (typed, path) => {
  expect(localPath(typed)).toBe(path);
});

test.each([
  undefined,
  '',
  'lobby',
  'https://example.com/',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  '/a/..//example.com',
  '//',
  'javascript:alert(1)',
])('%j is not', (typed) => {
  expect(localPath(typed)).toBeUndefined();
});
