import { readFileSync } from 'node:fs';
import { constantCase, mapValues } from 'es-toolkit';
import { getOperationAST, parse } from 'graphql';
import { afterAll, expect, test } from 'vitest';
import { REASONS } from '@/lib/reasons';
import { SITUATIONS } from '@/lib/reasons/situations';
import { RATE_SUBJECTS } from '@/lib/reasons/requests';
import { DEFAULT_ALLOWANCES, RATE_LIMITS } from '@/lib/allowances';
import { eventually } from '../support/expectations';
import { linksIn, startMailServer } from '../support/mail-server';
import { rootFields } from '../support/schema-walk';
import { useSite } from '../support/site';

const smtp = await startMailServer();
afterAll(smtp.stop);
const site = useSite({ ...smtp.settings, ADMIN_TOKEN: 'the token of the operator' });
const docs = readFileSync('docs/api.md', 'utf8');

test('the examples in docs/api.md run in order, and show every operation', async () => {
  const tokens = { 'the operator': 'the token of the operator' };
  const mailed = async (path) => {
    const link = await eventually(() => smtp.messages.flatMap(linksIn).findLast((url) => url.includes(path)));
    return new URL(link).searchParams.get('token');
  };
  const variables = {
    cursor: () => Buffer.from('["results",0]').toString('base64url'),
    verifyToken: () => mailed('/verify'),
    resetToken: () => mailed('/reset'),
    unsubscribeToken: async () =>
      (await site.sql('SELECT unsubscribe_token AS token FROM accounts'))[0].token,
  };
  const shown = new Set();
  const feeds = [];

  for (const [, query] of docs.matchAll(/```graphql\n(.*?)```/gs)) {
    const { operation, selectionSet, variableDefinitions } = getOperationAST(parse(query));
    for (const { name } of selectionSet.selections) shown.add(name.value);
    const sender = query.match(/^# As (.*)/)?.[1];
    const client = site.anyone.with({ token: tokens[sender] });
    const names = variableDefinitions.map(({ variable }) => variable.name.value);
    const values = Object.fromEntries(
      await Promise.all(names.map(async (name) => [name, await variables[name]()])),
    );

    if (operation === 'subscription') {
      feeds.push((await client.connect()).subscribe(query, values));
      continue;
    }
    const { data, errors } = await client.send(query, values);
    expect(errors, query).toBeUndefined();
    for (const { id, code, token, user, apiToken } of Object.values(data).filter(Boolean)) {
      if (token && user) tokens[user.name] = token;
      if (code) variables.code = () => code;
      if (apiToken) variables.tokenId = () => apiToken.id;
      if (id && operation === 'mutation') variables.gameId = () => id;
    }
  }

  await expect
    .poll(() => feeds.map(({ values, errors }) => errors[0] ?? values.length > 0))
    .toEqual(feeds.map(() => true));
  const everyOperation = ['query', 'mutation', 'subscription'].flatMap(rootFields).map(({ name }) => name);
  expect(everyOperation.filter((name) => !shown.has(name) && !docs.includes(`\`${name}(`))).toEqual([]);
});

test.each(Object.entries(RATE_SUBJECTS))('docs/api.md gives the limit %s', (limit, of) => {
  const { points, seconds } = RATE_LIMITS[limit];
  expect(docs).toMatch(new RegExp(`${of} +\\| ${points.toLocaleString('en')} in ${seconds} s`, 'i'));
});

test('docs/api.md lists every reason under its code, and every situation', () => {
  const [, table, situations] = docs.match(/### Reasons\n(.*?)Their reasons are(.*?)\n#/s);
  const namesIn = (text) => [...text.matchAll(/`([A-Z_]+)`/g)].map(([, name]) => name);
  const listed = table.match(/^\|.*/gm).flatMap((row) => {
    const [code, ...reasons] = namesIn(row);
    return reasons.map((reason) => [reason, code]);
  });
  expect(Object.fromEntries(listed)).toEqual(mapValues(REASONS, ({ code }) => code));
  expect(namesIn(situations)).toEqual(Object.keys(SITUATIONS));
});

test('docs/moderating.md names the setting of every limit', () => {
  const settings = readFileSync('docs/moderating.md', 'utf8').match(/LIMIT_\w+/g);
  expect(new Set(settings)).toEqual(
    new Set(Object.keys(DEFAULT_ALLOWANCES).map((limit) => `LIMIT_${constantCase(limit)}`)),
  );
});
