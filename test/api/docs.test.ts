import { readFileSync } from 'node:fs';
import { constantCase } from 'es-toolkit';
import { getOperationAST, parse } from 'graphql';
import { afterAll, expect, test } from 'vitest';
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
    const { newClub, joinClub } = data;
    if (newClub) Object.assign(variables, { club: () => newClub.id, invitation: () => newClub.code });
    if (joinClub) variables.userId = () => joinClub.me.user.id;
    if (/Club/.test(query)) continue;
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

test('docs/limits.md gives every limit that has a setting, with its default', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').matchAll(
    /\| ([\d,]+(?: in \d+ s)?) +\| `(LIMIT_\w+)`/g,
  );
  const expected = Object.entries(DEFAULT_ALLOWANCES).map(([limit, points]) => [
    `LIMIT_${constantCase(limit)}`,
    points.toLocaleString('en') + (RATE_LIMITS[limit] ? ` in ${RATE_LIMITS[limit].seconds} s` : ''),
  ]);
  expect(Object.fromEntries([...rows].map(([, value, setting]) => [setting, value]))).toEqual(
    Object.fromEntries(expected),
  );
});
