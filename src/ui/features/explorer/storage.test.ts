import { expect, test } from 'vitest';
import { withoutSecrets } from './storage';

const token = 'k3'.repeat(20);
const headers = `{ "Authorization": "Bearer ${token}", "X-Admin": "any secret" }`;

test.each(['queries', 'favorites'])('%s keep their operations, and lose their headers', (name) => {
  const entry = {
    query: '{ game(id: "0123456789abcdef") { id } }',
    variables: '{ "first": 5 }',
    label: 'Mine',
  };
  const kept = withoutSecrets(`graphiql:${name}`, JSON.stringify({ [name]: [{ ...entry, headers }] }));
  expect(JSON.parse(kept)).toEqual({ [name]: [{ ...entry, headers: null }] });
});

test('a token on a line of its own is cleared from a tab', () => {
  const tabs = (query: string): string => JSON.stringify({ activeTabIndex: 0, tabs: [{ query }] });
  expect(withoutSecrets('graphiql:tabState', tabs(`{ a }\n${token}`))).toBe(tabs('{ a }\n'));
});

test.each([
  ['headers', headers, ''],
  ['queries', `{"cut off ${token}`, ''],
  [
    'variables',
    `{ "token": "${token}", "currentPassword": "a \\" b" }`,
    '{ "token": "", "currentPassword": "" }',
  ],
  ['query', 'signIn(name: "Ann", password: "open up")', 'signIn(name: "Ann", password: "")'],
  ['query', 'signIn(name: "Ann", password: $password)', 'signIn(name: "Ann", password: $password)'],
  ['theme', 'dark', 'dark'],
])('%s: %s is kept as %j', (name, text, kept) => {
  expect(withoutSecrets(`graphiql:${name}`, text)).toBe(kept);
});
