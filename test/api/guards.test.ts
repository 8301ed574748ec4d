import { once } from 'node:events';
import { range } from 'es-toolkit';
import { getIntrospectionQuery } from 'graphql';
import { describe, expect, test } from 'vitest';
import { CLIENT_HEADER } from '@/lib/page-protocol';
import { freshName, GAME, operation } from '../support/client';
import { eventually, expectRefusal } from '../support/expectations';
import { beat, startLive } from '../support/games';
import { mailSettings } from '../support/mail-server';
import { useSite } from '../support/site';
import { Socket } from '../support/socket';
import getPort from 'get-port';

const ADMIN_TOKEN = 'the token of the operator';
// Nothing listens for this mail; asking for it is what is limited.
const site = useSite({
  RATE_LIMITS: 'on',
  LIMIT_SOCKETS_PER_IP: '60',
  LIMIT_SUBSCRIPTION_COST_PER_IP: '1500000',
  LIMIT_SIGN_UPS: '100',
  TRUST_PROXY: '1',
  ADMIN_TOKEN,
  ...mailSettings(await getPort({ host: '127.0.0.1' })),
});

let addresses = 0;
/** A client behind an address of its own, as the trusted proxy reports it. */
const fromNewAddress = () =>
  site.anyone.with({ headers: { 'x-forwarded-for': `203.0.113.${(addresses += 1)}` } });
const times = (count, text) => range(count).map(text).join(' ');
const codesOf = ({ errors = [] }) => errors.map(({ extensions }) => extensions.code);
const DEAR_PAGE = 'allGames(first: 100) { nodes { players { user { ratingHistory { rating } } } } }';

describe('a document', () => {
  test.each([
    ['tokens', `{ ${times(1600, () => 'mailEnabled')} }`, /1500 tokens/, 'DOCUMENT_TOO_LONG'],
    ['depth', `{ ${'a { '.repeat(11)} b ${'} '.repeat(11)} }`, /10 levels/, 'DOCUMENT_TOO_DEEP'],
    ['aliases', `{ ${times(31, (n) => `a${n}: __typename`)} }`, /30 aliases/, 'TOO_MANY_ALIASES'],
    ['repeats', `{ ${times(101, () => 'mailEnabled')} }`, /100 times/, 'FIELD_REPEATED'],
    ['cost', `{ a: ${DEAR_PAGE} b: ${DEAR_PAGE} c: ${DEAR_PAGE} }`, /limit is 50000/, 'DOCUMENT_TOO_COSTLY'],
    [
      'cost, by a variable',
      `query ($n: Int!) { ${times(3, (n) => `a${n}: ${DEAR_PAGE.replace('100', '$n')}`)} }`,
      /limit is 50000/,
      'DOCUMENT_TOO_COSTLY',
    ],
    [
      'cost, by fragments',
      `{ ...F0 } ${times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)} fragment F40 on Query { __typename }`,
      /limit is 50000/,
      'DOCUMENT_TOO_COSTLY',
    ],
    ['a fragment cycle', '{ ...F } fragment F on Query { ...F }', /within itself/, 'DOCUMENT_INVALID'],
    [
      'every round of a page of games',
      '{ allGames { nodes { rounds { number } } } }',
      /"last"/,
      'DOCUMENT_TOO_COSTLY',
    ],
    ['its syntax', '{ mailEnabled', /Expected Name/, 'BAD_SYNTAX'],
    [
      'a skipped subscription',
      'subscription { totalsUpdated @skip(if: true) { users } }',
      /@skip/,
      'DIRECTIVE_ON_SUBSCRIPTION',
    ],
    [
      'two operations',
      'query A { mailEnabled } query B { mailEnabled }',
      /operation ?name/i,
      'NO_SUCH_OPERATION',
    ],
    ['a variable', 'query ($n: String!) { freeName(name: $n) }', /"\$n"/, 'WRONG_TYPE'],
  ])('is refused for %s, on both transports', async (_, query, message, reason) => {
    const client = fromNewAddress();
    for (const transport of [client, await client.connect()]) {
      const { data, errors } = await transport.send(query, { n: 100 });
      expect([data, errors[0].message, errors[0].extensions.reason]).toEqual([
        undefined,
        expect.stringMatching(message),
        reason,
      ]);
    }
  });

  test('of ordinary use is let through', async () => {
    const introspection = getIntrospectionQuery({
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    });
    const client = fromNewAddress();
    for (const query of [
      introspection,
      `{ allGames(first: 100) { nodes { ${GAME} } } }`,
      `{ lobby { openGames { ${GAME} } liveGames { ${GAME} } } }`,
      `{ ${DEAR_PAGE} }`,
    ]) {
      expect((await client.send(query)).errors).toBeUndefined();
    }
  });

  test('over 100 kB gets HTTP 413, or closes the socket with 1009', async () => {
    const padded = (length) => `{ mailEnabled } #${'x'.repeat(length)}`;
    const client = fromNewAddress();
    const response = await client.post(padded(100_000));
    expect([response.status, (await response.json()).errors[0].message]).toEqual([
      413,
      expect.stringMatching(/100 kB/),
    ]);
    const socket = await client.connect();
    for (const transport of [client, socket])
      expect((await transport.send(padded(99_000))).data).toEqual({ mailEnabled: true });
    await expect(socket.send(padded(100_000))).rejects.toMatchObject({ code: 1009 });
  });
});

describe('a socket', () => {
  test('that never initialises is closed', async () => {
    expect((await new Socket(site.url).closed).code).toBe(4408);
  });

  test('that stops reading is dropped, while a game goes on', async () => {
    const [ann, bob, deaf] = await fromNewAddress().signUpMany(3);
    const game = await startLive(ann, bob, { scoreLimit: 1 });
    const socket = await deaf.connect();
    socket.ws.pause();
    const isOnline = async () => (await ann.query('user', { name: deaf.name }, 'online')).online;
    // Each ping is echoed, and piles up unread.
    const ping = JSON.stringify({ type: 'ping', payload: { filler: 'x'.repeat(90_000) } });
    expect(await isOnline()).toBe(true);
    for (let sent = 0; sent < 300; sent += 1) socket.ws.send(ping);
    await expect.poll(isOnline).toBe(false);
    socket.ws.terminate();
    await ann.throw(game, 'ROCK');
    expect((await bob.throw(game, 'PAPER')).status).toBe('FINISHED');
  });

  test('holds 250 subscriptions, and ending one makes room', async () => {
    const socket = await fromNewAddress().connect();
    const subscribe = () => socket.subscribe('subscription { totalsUpdated { users } }');
    const feeds = range(251).map(subscribe);
    await expect.poll(() => feeds.filter((feed) => feed.latest()).length).toBe(250);
    expect(feeds[250].errors[0].message).toMatch(/250 subscriptions/);
    feeds[0].stop();
    await eventually(async () => (await socket.send('{ mailEnabled }')).data);
    await socket.close();
  });

  test('is one of 50 for a user, and of so many for an address', async () => {
    const client = fromNewAddress();
    const ann = await client.signUp();
    const sockets = await Promise.all(range(50).map(() => ann.connect()));
    await expect(ann.connect()).rejects.toMatchObject({
      code: 1013,
      message: expect.stringMatching(/^TOO_MANY_SOCKETS: .*50 sockets/),
    });
    await eventually(async () => {
      const socket = await client.connect().catch(() => null);
      return socket && sockets.push(socket) === 60;
    });
    await expect(client.connect()).rejects.toMatchObject({
      code: 1013,
      message: expect.stringMatching(/60 sockets/),
    });
    await Promise.all(sockets.map((socket) => socket.close()));
    await eventually(() => ann.connect().catch(() => null));
  });

  test('cannot add to subscriptions that already cost too much for its address', async () => {
    const socket = await fromNewAddress().connect();
    const dear =
      'subscription { lobbyUpdated { liveGames { players { user { ratingHistory { at rating } } } } } }';
    const feeds = range(73).map(() => socket.subscribe(dear));
    await expect.poll(() => feeds.filter((feed) => feed.latest()).length).toBe(72);
    expect(feeds[72].errors[0].message).toMatch(/may cost 1500000 together/);
    await socket.close();
  });

  test('that sends nonsense is closed', async () => {
    const socket = await fromNewAddress().connect();
    socket.ws.send('{"type":');
    expect((await once(socket.ws, 'close'))[0]).toBe(4400);
  });
});

describe('rates', () => {
  test('let a class of 30 sign up and play behind one address', async () => {
    const school = fromNewAddress();
    const pupils = await Promise.all(
      range(30).map(() => school.signUp({ email: `${freshName()}@example.com` })),
    );
    const finished = await Promise.all(
      pupils.map(async (pupil) => {
        const lobby = await pupil.watch(
          'lobbyUpdated',
          {},
          'openGames { id message } liveGames { id message }',
        );
        const game = await pupil.mutate('quickMatch');
        const feed = await pupil.watch('gameUpdated', { gameId: game.id });
        await pupil.act('ready', game);
        for (const round of [1, 2, 3]) {
          await eventually(() => feed.latest()?.myNextRound === round);
          await pupil.throw(game, game.mySeat ? 'ROCK' : 'PAPER', round);
        }
        await eventually(() => feed.latest().endReason);
        await Promise.all([lobby.socket.close(), feed.socket.close()]);
        return [feed.latest().status, ...lobby.errors];
      }),
    );
    expect(finished).toEqual(Array(30).fill(['FINISHED']));
  });

  test('count each aliased sign-up, say when to retry, and leave other addresses alone', async () => {
    const client = fromNewAddress();
    const socket = await client.connect();
    const signUps = () =>
      `mutation { ${times(25, (n) => `a${n}: createUser(name: "${freshName()}") { token }`)} }`;
    for (const transport of [client, socket, client, socket])
      expect(codesOf(await transport.send(signUps()))).toEqual([]);
    for (const transport of [client, socket]) {
      const [{ message, extensions }] = (await transport.send(signUps())).errors;
      expect([message, extensions]).toEqual([
        expect.stringMatching(/100 sign-ups.*Try again in 10 minutes/),
        expect.objectContaining({
          code: 'RATE_LIMITED',
          reason: 'OVER_RATE',
          retryAfterSeconds: expect.any(Number),
        }),
      ]);
    }
    const forged = {
      'x-forwarded-for': `198.51.100.1, ${client.headers['x-forwarded-for']}`,
      'x-roshambo-visitor': 'guess 198.51.100.1',
    };
    await expectRefusal(client.with({ headers: forged }).signUp(), 'RATE_LIMITED');
    expect((await fromNewAddress().signUp()).token).toBeTruthy();
  });

  test.each([
    ['192.0.2.7:51234', '192.0.2.7:4000', '192.0.2.8:51234'],
    ['[2001:db8:1::7]:51234', '2001:db8:1::8', '[2001:db8:2::7]:51234'],
    ['[2001:db8:3::7]', '[2001:db8:3::7]:1', '[2001:db8:4::7]'],
  ])('count a visitor whom the proxy gives as %s by address alone', async (...forwarded) => {
    const [first, again, other] = forwarded.map((given) =>
      site.anyone.with({ headers: { 'x-forwarded-for': given } }),
    );
    const password = 'hard to guess';
    const { name } = await fromNewAddress().signUp({ password });
    for (const guess of range(10))
      await expectRefusal(first.signIn(name, `guess ${guess}`), 'UNAUTHENTICATED');
    await expectRefusal(again.signIn(name, password), 'RATE_LIMITED');
    expect((await other.signIn(name, password)).token).toBeTruthy();
  });

  test('stop a guesser of passwords without locking the owner out', async () => {
    const password = 'hard to guess';
    const [owner, guesser] = [fromNewAddress(), fromNewAddress()];
    const { name } = await owner.signUp({ password });
    for (const guess of range(10))
      await expectRefusal(guesser.signIn(name, `guess ${guess}`), 'UNAUTHENTICATED');
    await expectRefusal(guesser.signIn(name.toUpperCase(), password), 'RATE_LIMITED');
    expect((await owner.signIn(name, password)).token).toBeTruthy();
  });

  test("take neither a player's ended token nor a gateway's for a guess at ADMIN_TOKEN", async () => {
    const client = fromNewAddress();
    const ann = await client.signUp();
    await ann.mutate('signOut', {}, '');
    const page = client.with({
      token: 'a.gateway.token',
      headers: { ...client.headers, [CLIENT_HEADER]: 'page' },
    });
    await Promise.all(range(21).flatMap(() => [ann, page].map((each) => each.send('{ mailEnabled }'))));

    const operator = client.with({ token: ADMIN_TOKEN });
    expect((await operator.send('{ admin { playersOnline } }')).errors).toBeUndefined();
  });

  test('limit mail to one recipient, from wherever it is asked for', async () => {
    const ask = (email) => fromNewAddress().mutate('requestPasswordReset', { email }, '');
    await Promise.all(range(5).map(() => ask('target@example.com')));
    await expectRefusal(ask('TARGET@example.com'), 'RATE_LIMITED', /5 confirmations/);
  });

  test('limit games left unplayed, and give back each one that is finished', async () => {
    const [ann, bob] = await fromNewAddress().signUpMany(2);
    // Spent directly, so that the test need not be quicker than the limit's minute.
    const { id } = await ann.query('user', { name: ann.name }, 'id');
    await site.node.services.rates.spend('userGames', Number(id), 119);
    for (let played = 0; played < 3; played += 1) await beat(ann, bob);
    await ann.mutate('newLiveGame');
    await expectRefusal(ann.mutate('newLiveGame'), 'RATE_LIMITED', /120 new games/);
  });

  test('limit dear operations, with HTTP 429, while others play on', async () => {
    const client = fromNewAddress();
    const [greedy, ann, bob] = await client.signUpMany(3);
    const socket = await greedy.connect();
    const empty = DEAR_PAGE.replace('first', 'status: [], first');
    const dear = `{ a: ${empty} b: ${empty} }`;
    await eventually(async () => codesOf(await socket.send(dear))[0] === 'RATE_LIMITED');
    const response = await eventually(async () => {
      const answer = await greedy.post(dear);
      return answer.status === 429 && answer;
    });
    expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await beat(ann, bob)).status).toBe('FINISHED');
  });

  test('let two bots play flat out', async () => {
    const bots = await fromNewAddress().signUpMany(2);
    const { id: gameId } = await startLive(...bots);
    const move = operation('mutation', 'selectWeapon', { gameId, weapon: 'ROCK' });
    const sockets = await Promise.all(bots.map((bot) => bot.connect()));
    const refusals = [];
    for (let round = 1; round <= 500; round += 1)
      refusals.push(...(await Promise.all(sockets.map((socket) => socket.send(move)))).flatMap(codesOf));
    expect([refusals, (await bots[0].record()).draws]).toEqual([[], 1]);
  });
});
