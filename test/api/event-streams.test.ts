import { range } from 'es-toolkit';
import { createClient } from 'graphql-sse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { operation } from '../support/client';
import { EventStream } from '../support/event-stream';
import { eventually } from '../support/expectations';
import { startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();
const TOTALS = 'subscription { totalsUpdated { users } }';
const following = (game, selection) =>
  operation('subscription', 'gameUpdated', { gameId: game.id }, selection);
const reasonsIn = (stream) =>
  stream.results.flatMap(({ errors = [] }) => errors).map((e) => e.extensions.reason);

async function open(client, query) {
  const body = Array.isArray(query) ? query.map((each) => ({ query: each })) : { query };
  const stream = await EventStream.open(client, body);
  onTestFinished(() => stream.close());
  return stream;
}

function libraryClient({ url, token }) {
  const client = createClient({
    url: `${url}/graphql`,
    headers: { authorization: `Bearer ${token}` },
    retryAttempts: Infinity,
    retry: () => eventually(() => fetch(`${url}/healthz`).then(({ ok }) => ok, Boolean)),
  });
  onTestFinished(() => client.dispose());
  return client;
}

test("graphql-sse's client plays a game and follows it through a restart", async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob, { scoreLimit: 1 });
  const client = libraryClient(ann);
  const seen = [];
  const query = following(game, 'mySeat status');
  client.subscribe({ query }, { next: ({ data }) => seen.push(data.gameUpdated), error() {}, complete() {} });
  await expect.poll(() => seen).toEqual([{ mySeat: 0, status: 'ACTIVE' }]);

  const plain = await open(bob, query);
  await eventually(plain.latest);
  await site.stop();
  await plain.ended;
  expect([plain.response.complete, plain.events.map(({ event }) => event)]).toEqual([true, ['next']]);
  await site.start();

  const move = operation('mutation', 'selectWeapon', { gameId: game.id, weapon: 'ROCK' }, 'myHiddenWeapons');
  const answers = [];
  for await (const answer of client.iterate({ query: move })) answers.push(answer);
  expect(answers).toEqual([{ data: { selectWeapon: { myHiddenWeapons: ['ROCK'] } } }]);
  await bob.throw(game, 'PAPER');
  await expect.poll(() => seen.at(-1)).toEqual({ mySeat: 0, status: 'FINISHED' });
});

test('a hidden weapon is streamed to its owner alone, and a cookie counts only from our own pages', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob);
  const cookie = `roshambo_session=${ann.token}`;
  const from = (origin) => site.anyone.with({ headers: { cookie, origin } });
  const watchers = [ann, from(site.url), from('http://localhost:1'), bob, site.anyone];
  const streams = await Promise.all(watchers.map((client) => open(client, following(game))));
  const { version } = await ann.throw(game, 'SCISSORS');
  for (const { latest } of streams) await expect.poll(latest).toMatchObject({ version });
  expect(streams.map(({ text }) => text.includes('SCISSORS'))).toEqual([true, true, false, false, false]);
});

test('a list of operations shares one stream, and one that fails ends alone', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob);
  const stream = await open(ann, [following(game, 'version'), following({ id: 'x' }), '{ mailEnabled }']);
  const { version } = await bob.throw(game, 'ROCK');
  const of = (id) => stream.events.filter(({ data }) => data.id === id).map((e) => e.data.payload ?? e.event);
  await expect
    .poll(() => [of('0').at(-1), of('1'), of('2')])
    .toMatchObject([
      { data: { gameUpdated: { version } } },
      [{ errors: [{ extensions: { code: 'NOT_FOUND' } }] }, 'complete'],
      [{ data: { mailEnabled: false } }, 'complete'],
    ]);
});

test('a stream keeps its user online, and leaves nothing behind', async () => {
  const [ann] = await site.players(1);
  const feed = await site.anyone.watch('onlineUpdated', { name: ann.name }, '');
  await expect.poll(() => feed.values).toEqual([false]);
  const { live } = site.node.services.gameFeeds;
  await expect.poll(() => live.topicCount).toBe(0);
  const stream = await open(ann, 'subscription { myGameUpdated { id } }');
  await expect.poll(() => [feed.values, live.topicCount]).toEqual([[false, true], 1]);
  await stream.close();
  await expect.poll(() => [feed.values, live.topicCount]).toEqual([[false, true, false], 0]);
});

test('signing out ends a stream for good, and says why', async () => {
  const [ann] = await site.players(1);
  const stream = await open(ann, TOTALS);
  await eventually(stream.latest);
  await ann.mutate('signOut', {}, '');
  await stream.ended;
  expect([reasonsIn(stream), stream.events.at(-1).event]).toEqual([['CREDENTIAL_ENDED'], 'complete']);
});

test.each([
  ['{', 'GRAPHQL_PARSE_FAILED'],
  ['subscription { nothing }', 'GRAPHQL_VALIDATION_FAILED'],
  [`{ ${'a { '.repeat(11)} b ${'} '.repeat(11)} }`, 'GRAPHQL_VALIDATION_FAILED'],
  ['subscription { myGameUpdated { id } }', 'UNAUTHENTICATED'],
  ['subscription ($id: ID!) { gameUpdated(gameId: $id) { id } }', 'BAD_USER_INPUT'],
])('%s is answered with %s in the stream, which then ends', async (query, code) => {
  const stream = await open(site.anyone, query);
  await stream.ended;
  expect(stream.events).toMatchObject([
    { data: { errors: [{ extensions: { code } }] } },
    { event: 'complete' },
  ]);
});

const BOTH = 'text/event-stream, application/json';
const STREAM = 'text/event-stream';
test.each([
  [
    STREAM,
    { query: 'query ($a: Boolean!) { mailEnabled @skip(if: $a) }', variables: '{"a":false}' },
    200,
    STREAM,
  ],
  [STREAM, { query: 'mutation { signOut }' }, 400, 'application/json'],
  [STREAM, { query: TOTALS, variables: '{' }, 400, 'application/json'],
  [STREAM, {}, 400, 'application/json'],
  [BOTH, { query: TOTALS }, 200, STREAM],
  [BOTH, { query: '{ mailEnabled }' }, 200, 'application/json'],
  ['*/*', { query: TOTALS }, 405, 'application/json'],
])('a GET that accepts %s, with %j, gets %i and %s', async (accept, parameters, status, type) => {
  const response = await site.anyone.fetch(`/graphql?${new URLSearchParams(parameters)}`, {
    headers: { accept },
  });
  await response.body.cancel();
  expect([response.status, response.headers.get('content-type')]).toEqual([status, `${type}; charset=utf-8`]);
});

describe('a reader that pauses is sent the latest state, not a queue,', () => {
  const ROUNDS = 60;
  // Aliases are echoed, so each state is 800 kB, and a few fill the network's buffers.
  const bulky = (game) => following(game, `version rounds(last: 10) { ${'x'.repeat(80_000)}: number }`);
  const readers = {
    async stream(query) {
      const stream = await open(site.anyone, query);
      const versions = () => stream.text.match(/(?<="version":)\d+(?=,)/g)?.map(Number) ?? [];
      return { versions, source: stream.response };
    },
    async socket(query) {
      const { socket, values } = (await site.anyone.connect()).subscribe(query);
      onTestFinished(() => socket.close());
      return { versions: () => values.map(({ version }) => version), source: socket.ws };
    },
  };

  test.each(Object.keys(readers))('on a %s', async (transport) => {
    const [ann, bob] = await site.players(2);
    const game = await startLive(ann, bob);
    const { versions, source } = await readers[transport](bulky(game));
    await eventually(() => versions().length > 0);
    source.pause();
    for (let round = 1; round <= ROUNDS; round += 1)
      await Promise.all([ann, bob].map((player) => player.throw(game, 'ROCK', round)));
    source.resume();
    await expect.poll(() => versions().at(-1)).toBe((await ann.see(game)).version);
    expect(versions().length).toBeLessThan(ROUNDS);
  });
});

describe('limits', () => {
  const limited = useSite({ RATE_LIMITS: 'on', LIMIT_SUBSCRIPTION_COST_PER_IP: '1500000' });

  test("count a user's streams and sockets together", async () => {
    const [ann] = await limited.players(1);
    const socket = await ann.connect();
    const streams = await Promise.all(range(49).map(() => open(ann, TOTALS)));
    const refused = await open(ann, TOTALS);
    await refused.ended;
    expect([refused.response.statusCode, refused.text]).toEqual([429, expect.stringMatching(/50 sockets/)]);
    await expect(ann.connect()).rejects.toMatchObject({ code: 1013 });
    await streams[0].close();
    await eventually(async () => (await open(ann, TOTALS)).response.statusCode === 200);
    await socket.close();
  });

  test("count the cost of an address's subscriptions on both, and give it back", async () => {
    const dear =
      'subscription { lobbyUpdated { liveGames { players { user { ratingHistory { at rating } } } } } }';
    const socket = await limited.anyone.connect();
    await socket.send(dear);
    const stream = await open(limited.anyone, Array(72).fill(dear));
    await expect.poll(() => stream.results.length).toBe(72);
    expect(stream.text.match(/SUBSCRIPTIONS_TOO_COSTLY/g)).toHaveLength(1);
    await stream.close();
    await eventually(async () => (await socket.send(dear)).data);
    await socket.close();
  });
});
