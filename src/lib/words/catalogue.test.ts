import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { difference, flattenObject, mapValues, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import * as english from '../../../messages/en';
import { LANGUAGES } from './languages';

const PARTS = Object.keys(english);
const KEYS = Object.keys(flattenObject({ ...english }));

const sources = new Map(
  readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/generated|\.test\./.test(file))
    .map((file) => [join('src', file), readFileSync(join('src', file), 'utf8')]),
);

/** Each value and tag that a message uses, and each case of a `select`. */
function placeholdersIn(elements) {
  return elements.flatMap(({ type, value, options = {}, children, pluralType }) => [
    ...(type === 0 || value === undefined ? [] : [children ? `<${value}>` : value]),
    ...(pluralType ? [] : Object.keys(options).map((option) => `${value}:${option}`)),
    ...[children ?? [], ...Object.values(options).map((option) => option.value)].flatMap(placeholdersIn),
  ]);
}

function placeholdersByKey(language) {
  const parts = PARTS.map((part) => [
    part,
    JSON.parse(readFileSync(`messages/${language}/${part}.json`, 'utf8')),
  ]);
  return mapValues(flattenObject(Object.fromEntries(parts)), (message) =>
    message ? uniq(placeholdersIn(parse(message))).sort() : 'empty',
  );
}

test.each(difference(Object.keys(LANGUAGES), ['en']))(
  '%s has every message, with its placeholders',
  (language) => {
    expect(placeholdersByKey(language)).toEqual(placeholdersByKey('en'));
  },
);

test('every key is used, by itself or as one of a group', () => {
  // A group is the start of a template, such as `ring.weapons.${weapon}`.
  const named = new Set([...sources.values()].join().match(/(?<=['`])\w+\.[\w.]*(?='|\$\{)/g));
  const isUsed = (key) => named.has(key) || named.has(key.replace(/\w+$/, ''));
  expect(KEYS.filter((key) => !isUsed(key))).toEqual([]);
});

const STATIC_IMPORT = /^(?:import|export) (?!type )[^;]*? from '([.@][^']*)'/gm;
const LAZY_IMPORT = /import\('([.@][^']*)'/g;

function importsOf(file, kinds) {
  return kinds
    .flatMap((kind) => [...sources.get(file).matchAll(kind)])
    .map(([, path]) => (path.startsWith('@/') ? join('src', path.slice(2)) : join(dirname(file), path)))
    .flatMap((path) => ['.ts', '.tsx', '/index.ts'].map((ending) => path + ending))
    .filter((path) => sources.has(path));
}

function withImports(files, kinds) {
  const found = new Set(files);
  for (const file of found) importsOf(file, kinds).forEach((imported) => found.add(imported));
  return [...found];
}

function partsInBrowser(route, kinds) {
  const clients = withImports([route], kinds).filter((file) => /^'use client'/m.test(sources.get(file)));
  const code = withImports(clients, kinds)
    .map((file) => sources.get(file))
    .join();
  return PARTS.filter((part) => part !== 'frame' && new RegExp(`['\`]${part}\\.[\\w$]`).test(code));
}

const routes = [...sources.keys()].filter((file) =>
  /^src\/app\/.*\b(page|layout|not-found|error)\.tsx$/.test(file),
);

test.each(routes)('%s sends the parts that its client components use', (route) => {
  const lists = String(sources.get(route).match(/parts=\{[^}]*\}/g));
  const sent = PARTS.filter((part) => lists.includes(`'${part}'`));
  expect(sent).toEqual(partsInBrowser(route, [STATIC_IMPORT, LAZY_IMPORT]));
});

test('the layout needs only the frame, but for what it loads for those who are signed in', () => {
  expect(partsInBrowser('src/app/layout.tsx', [STATIC_IMPORT])).toEqual([]);
});
