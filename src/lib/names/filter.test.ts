import { expect, test } from 'vitest';
import { hasBlockedWord, posesAsTheSite } from './filter';

test.each([
  'Admin',
  'ADMIN',
  'A.d.m.i.n_1',
  'Adrnin',
  'Ádmin',
  'Admln',
  'Moderator',
  'R0shambo',
  'The Roshambo Team',
])('%s poses as the site', (name) => expect(posesAsTheSite(name)).toBe(true));

test.each(['Badminton', 'Roshambo Fan', 'The Team', 'Amin', 'Stafford'])(
  '%s does not pose as the site',
  (name) => expect(posesAsTheSite(name)).toBe(false),
);

const WORDS = ['troll', 'Bad egg', 'ばか'];

test.each(['BigTroll', 'tRoLl', 'the trôll 2', 'bad_egg', '大ばか者'])('%s has a blocked word', (name) =>
  expect(hasBlockedWord(name, WORDS)).toBe(true),
);

test.each(['Stroller', 'Egg'])('%s has no blocked word', (name) =>
  expect(hasBlockedWord(name, WORDS)).toBe(false),
);
