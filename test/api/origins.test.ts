import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { freshName } from '../support/client';
import { Socket } from '../support/socket';
import { useSite } from '../support/site';

const site = useSite({ TRUST_PROXY: '1', PUBLIC_URL: 'https://play.example.com' });
const VIEWER = '{ viewer { user { name } } }';
const signUp = (headers) =>
  site.anyone.with({ headers }).post(`mutation { createUser(name: "${freshName()}") { token } }`);

describe('the session cookie', () => {
  test('is guarded, lasts a year, is renewed by use and is cleared by signing out', async () => {
    const [set] = (await signUp({ origin: site.url })).headers.getSetCookie();
    expect(set).toMatch(
      /^roshambo_session_\w{8}=\w{40}; Max-Age=31536000; Path=\/; Expires=.*; HttpOnly; Secure; SameSite=Lax$/,
    );
    const browser = site.anyone.with({ headers: { cookie: set.split(';')[0] } });
    expect((await browser.post(VIEWER)).headers.getSetCookie()).toEqual([
      expect.stringContaining(set.split('; Path')[0]),
    ]);
    expect((await browser.post('mutation { signOut }')).headers.getSetCookie()).toEqual([
      expect.stringMatching(/^roshambo_session_\w{8}=;.*1970/),
    ]);
  });

  test('is not set for another origin', async () => {
    expect((await signUp({ origin: 'https://other.example.com' })).headers.getSetCookie()).toEqual([]);
  });

  test.each([
    ['the public address', { origin: 'https://play.example.com' }, true],
    [
      "a proxy's forwarded host",
      { origin: 'https://rps.example.org', 'x-forwarded-host': 'rps.example.org' },
      true,
    ],
    [
      'a forwarded host with its port, behind two proxies',
      { origin: 'https://rps.example.org', 'x-forwarded-host': 'RPS.example.org:443, inner.lan' },
      true,
    ],
    ['no browser at all', {}, true],
    ['another site', { origin: 'https://other.example.com' }, false],
    ['another port of this host', { origin: 'http://127.0.0.1:1' }, false],
    ['a sandboxed frame', { origin: 'null' }, false],
    ['a cross-site request with no origin', { 'sec-fetch-site': 'cross-site' }, false],
  ])('from %s, on both transports', async (_, headers, counts) => {
    const { token, name } = await site.anyone.signUp();
    const browser = site.anyone.with({ headers: { ...headers, cookie: `roshambo_session=${token}` } });
    for (const transport of [browser, await browser.connect()]) {
      expect((await transport.send(VIEWER)).data.viewer).toEqual(counts ? { user: { name } } : null);
    }
  });

  test.each([
    ["a gateway's token", 'Bearer eyJhbGciOiJSUzI1NiJ9.e30.c2ln', true],
    ['an unknown token of this site', `Bearer ${'0'.repeat(40)}`, false],
  ])('beside %s, on both transports', async (_, authorization, counts) => {
    const { token, name } = await site.anyone.signUp();
    const headers = { authorization, origin: site.url, cookie: `roshambo_session=${token}` };
    const browser = site.anyone.with({ headers });
    for (const transport of [browser, await browser.connect()])
      expect((await transport.send(VIEWER)).data.viewer).toEqual(counts ? { user: { name } } : null);
    expect((await signUp({ authorization })).headers.has('set-cookie')).toBe(counts);
  });

  test('counts when the site is opened by its address on a local network', async () => {
    const { token, name } = await site.anyone.signUp();
    // Only the headers say so: the connection is on loopback.
    const headers = {
      host: 'games.lan:3000',
      origin: 'http://games.lan:3000',
      cookie: `roshambo_session=${token}`,
    };
    expect((await (await Socket.open(site.url, { headers })).send(VIEWER)).data.viewer).toEqual({
      user: { name },
    });
  });
});

test('any origin may call with a bearer token, and is never allowed credentials', async () => {
  const ann = (await site.anyone.signUp()).with({ headers: { origin: 'https://other.example.com' } });
  const asked = {
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'authorization,content-type',
  };
  const { headers } = await ann.fetch('/graphql', { method: 'OPTIONS', headers: asked });
  expect(
    ['origin', 'headers', 'credentials'].map((what) => headers.get(`access-control-allow-${what}`)),
  ).toEqual(['*', 'authorization,content-type', null]);
  for (const transport of [ann, await ann.connect()])
    expect((await transport.send(VIEWER)).data.viewer).toEqual({ user: { name: ann.name } });
});

test('a browser that opens /graphql is sent to the explorer', async () => {
  const response = await site.anyone.fetch('/graphql', {
    headers: { accept: 'text/html,*/*;q=0.8' },
    redirect: 'manual',
  });
  expect([response.status, response.headers.get('location')]).toEqual([302, '/explorer']);
});

describe('a site on loopback with no PUBLIC_URL', () => {
  const local = useSite();

  /** Only the headers name another host: every request goes to the test's own server. */
  async function answerTo(path, headers) {
    const sent = get(local.url + path, { headers });
    const [response, socket] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
    socket?.destroy();
    return { status: response.statusCode, text: socket ? '' : (await response.toArray()).join('') };
  }
  const HANDSHAKE = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  const answersTo = (headers) =>
    Promise.all([
      answerTo('/graphql?query={mailEnabled}', headers),
      answerTo('/graphql', { ...headers, ...HANDSHAKE }),
      answerTo('/healthz', { ...headers, accept: 'text/html' }),
    ]);

  test('says once in the log that X-Forwarded-For needs TRUST_PROXY', async () => {
    const warnings = () => local.logs.filter(({ msg }) => msg.includes('TRUST_PROXY')).length;
    await local.anyone.send(VIEWER);
    expect(warnings()).toBe(0);
    const proxied = local.anyone.with({ headers: { 'x-forwarded-for': '203.0.113.7' } });
    await Promise.all([proxied.send(VIEWER), proxied.send(VIEWER)]);
    expect(warnings()).toBe(1);
  });

  test.each([
    { host: 'LocalHost:3000', origin: 'http://localhost:5173' },
    { host: '[::1]:3000', origin: 'http://127.0.0.1:8080' },
    { host: 'games.localhost' },
  ])('answers %j', async (headers) => {
    expect((await answersTo(headers)).map(({ status }) => status)).toEqual([200, 101, 200]);
  });

  test.each([
    { host: 'play.example.com' },
    { host: 'localhost.example.com' },
    { host: '127.0.0.1.example.com' },
    { origin: 'https://play.example.com' },
    { origin: 'null' },
  ])('refuses %j, and names the setting', async (headers) => {
    const refusal = { status: 403, text: expect.stringContaining('PUBLIC_URL') };
    expect(await answersTo(headers)).toEqual([refusal, refusal, refusal]);
  });
});
