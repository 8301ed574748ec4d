import fc from 'fast-check';
import { getNullableType, isEnumType, isListType } from 'graphql';
import { expect, test } from 'vitest';
import { beat, startCorrespondence, startLive } from '../support/games';
import { mailSettings } from '../support/mail-server';
import { pathsThrough, rootFields, withVariables } from '../support/schema-walk';
import { useSite } from '../support/site';
import getPort from 'get-port';

const ADMIN_TOKEN = 'the token of the operator';
const site = useSite({ ADMIN_TOKEN, ...mailSettings(await getPort({ host: '127.0.0.1' })) });

const INTERNALS =
  /INTERNAL_SERVER_ERROR|SERVICE_UNAVAILABLE|stacktrace|node_modules|\.[jt]s:\d|SELECT |INSERT |UPDATE |violates|invalid (input|byte)/;
const cursor = (...parts) => Buffer.from(JSON.stringify(parts)).toString('base64url');

const awkwardText = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    'a\udfff@example.com',
    '%',
    '_',
    '\\',
    "'",
    '__proto__',
    '\u{10ffff}',
    'x'.repeat(20_000),
    '-1',
    '1e999',
  ),
  fc.string({ unit: 'binary', maxLength: 8 }),
);
const awkwardNumber = fc.constantFrom(0, -1, 1, 2, 100, 101, 2 ** 31 - 1, -(2 ** 31), 2 ** 31, 1e308, 0.5);
const forgedCursor = fc
  .oneof(
    fc.tuple(fc.constantFrom('games', 'users', 'results'), fc.oneof(awkwardNumber, awkwardText)),
    fc.tuple(
      fc.constantFrom('RECORD', 'RATING'),
      fc.tuple(fc.array(fc.oneof(awkwardNumber, fc.constant(5e-324)), { maxLength: 4 }), awkwardText),
    ),
    fc.tuple(fc.constant('search'), fc.tuple(awkwardText, awkwardText)),
  )
  .map((parts) => cursor(...parts));
const anything = fc.oneof(fc.constantFrom(null, undefined), fc.jsonValue({ maxDepth: 2 }));

async function expectClean(response) {
  expect(response.status).toBeLessThan(500);
  expect(await response.text()).not.toMatch(INTERNALS);
}

test('no operation, with any variables, from anyone, shows a fault of the server', async () => {
  const [ann, bob] = await site.players(2);
  const ids = [await beat(ann, bob), await startLive(ann, bob), await startCorrespondence(bob, ann, 9)].map(
    ({ id }) => id,
  );
  const { code } = await ann.mutate('newTournament', { name: 'Cup' }, 'code');
  const valueOf = (type, name) => {
    const inner = getNullableType(type);
    if (isListType(inner)) return fc.array(valueOf(inner.ofType), { maxLength: 3 });
    if (isEnumType(inner)) return fc.constantFrom(...inner.getValues().map((value) => value.name));
    if (name === 'code') return fc.oneof(fc.constant(code), awkwardText);
    if (name === 'after' || name === 'before') return fc.oneof(fc.constant(undefined), forgedCursor);
    const plausible = {
      Int: fc.constant(2),
      Boolean: fc.boolean(),
      DateTimeISO: fc.constantFrom('2030-01-01T00:00:00Z', '0000-01-01T00:00:00Z', '9999-12-31T23:59:60Z'),
      ID: fc.constantFrom(...ids),
      String: fc.constantFrom(bob.name, 'bob@example.com'),
    };
    return fc.oneof(plausible[inner.name], inner.name === 'Int' ? awkwardNumber : awkwardText);
  };
  const clients = [ann, site.anyone.with({ token: ADMIN_TOKEN }), site.anyone];
  const sockets = await Promise.all(clients.map((client) => client.connect()));

  for (const kind of ['query', 'subscription', 'mutation']) {
    // Those that take away what the others need come last.
    const isDestructive = ({ name }) => /^(admin|signOut|deleteAccount)/.test(name);
    for (const field of rootFields(kind).sort((a, b) => isDestructive(a) - isDestructive(b))) {
      const argument = ({ type, name }) => [
        name,
        fc.oneof({ weight: 9, arbitrary: valueOf(type, name) }, { weight: 1, arbitrary: anything }),
      ];
      const call = fc.record({
        variables: fc.record(Object.fromEntries(field.args.map(argument))),
        path: fc.constantFrom(...pathsThrough(field.type)),
        who: fc.constantFrom(0, 0, 0, field.name.startsWith('admin') ? 1 : 0, 1, 2),
        overSocket: fc.boolean(),
      });
      const property = fc.asyncProperty(call, async ({ variables, path, who, overSocket }) => {
        const query = withVariables(kind, field, path);
        if (!overSocket || isDestructive(field))
          return expectClean(await clients[who].post(query, variables));
        if (['opponentMoved', 'gameFinished'].includes(field.name)) sockets[who].subscribe(query, variables);
        else await sockets[who].send(query, variables);
      });
      await fc.assert(property, { seed: 7, numRuns: 10 + 12 * field.args.length, endOnFailure: true });
    }
  }
  expect(sockets.flatMap(({ frames }) => frames).filter((frame) => INTERNALS.test(frame))).toEqual([]);
});

test('no request, however broken, shows a fault of the server', async () => {
  const document = fc.oneof(
    awkwardText,
    fc
      .array(
        fc.constantFrom(
          ...'{ } ( ) : $ ... on query subscription fragment viewer game id "\\u0000" "\\ud800" @skip if null 1e999 [ ]'.split(
            ' ',
          ),
        ),
      )
      .map((tokens) => tokens.join(' ')),
    fc.constantFrom(
      '{ mailEnabled }',
      'query ($b: Boolean = true) { mailEnabled @skip(if: $b) }',
      'subscription ($b: Boolean = true) { totalsUpdated @skip(if: $b) { users } }',
    ),
  );
  const json = fc.record(
    {
      query: fc.oneof(document, anything),
      variables: fc.oneof(fc.constant({ b: null }), anything),
      operationName: anything,
      extensions: anything,
    },
    { requiredKeys: ['query'] },
  );
  const body = fc.oneof(
    json.map(JSON.stringify),
    json.map((value) => JSON.stringify(value).slice(0, -2)),
    fc.json(),
    awkwardText,
  );
  const headers = fc.record(
    {
      'content-type': fc.constantFrom(
        'application/json',
        'application/json',
        'application/json; charset=nonsense',
        'text/plain',
        ';;',
      ),
      'content-encoding': fc.constantFrom('identity', 'identity', 'gzip', 'nonsense'),
      accept: fc.constantFrom('*/*', 'image/png', 'application/graphql-response+json'),
      authorization: fc.constantFrom('Bearer', 'Bearer %00', 'Basic eDp5'),
      cookie: fc.constantFrom('roshambo_session=%00', 'roshambo_session=%', '='),
      origin: fc.constantFrom('null', '://'),
    },
    { requiredKeys: ['content-type'] },
  );
  const path = fc.constantFrom(
    '/graphql',
    '/graphql',
    '/graphql?query=%',
    '/graphql?query={mailEnabled}&variables=[',
    '/account/unsubscribe?token=%00&token=',
    '/account/unsubscribe?token=%00',
  );
  const property = fc.asyncProperty(
    path,
    fc.constantFrom('POST', 'POST', 'POST', 'GET', 'PUT'),
    headers,
    body,
    async (at, method, headers, body) =>
      expectClean(
        await site.anyone.fetch(at, { method, headers, body: method === 'GET' ? undefined : body }),
      ),
  );
  await fc.assert(property, { seed: 8, numRuns: 300 });

  const socket = await site.anyone.connect();
  const overSocket = fc.asyncProperty(document, async (query) => {
    expect(JSON.stringify(await socket.send(query, { b: null }))).not.toMatch(INTERNALS);
  });
  await fc.assert(overSocket, { seed: 9, numRuns: 100 });
});

test.each([
  ['a subscription whose only field is skipped', 'subscription { totalsUpdated @skip(if: true) { users } }'],
  ['a subscription to __typename', 'subscription { __typename }'],
])('%s is refused cleanly, on both transports', async (_, query) => {
  for (const transport of [site.anyone, await site.anyone.connect()]) {
    expect((await transport.send(query)).errors[0].extensions.code).toMatch(
      /^(GRAPHQL_VALIDATION_FAILED|BAD_REQUEST)$/,
    );
  }
});
