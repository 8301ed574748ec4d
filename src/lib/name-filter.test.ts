import { expect, test } from 'vitest';
import { isObscene, posesAsTheSite } from './name-filter';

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

test.each(['fuck', 'Sh1t_head', 'FÜCK you', 'BigTroll', 'tRoLl', 'the trôll 2', 'bad_egg', '大ばか者'])(
  '%s is obscene',
  (name) => expect(isObscene(name, WORDS)).toBe(true),
);

test.each([
  'Scunthorpe',
  'Cassandra',
  'Dickens',
  'Hancock',
  'Essex',
  'Classic',
  'Analyst',
  'Stroller',
  'Egg',
])('%s is not obscene', (name) => expect(isObscene(name, WORDS)).toBe(false));
