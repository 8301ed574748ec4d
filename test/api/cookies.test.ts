import { describe, expect, test } from 'vitest';
import { CLIENT_HEADER, SESSION_COOKIE } from '@/lib/page-protocol';
import { freshName, operation, unwrap } from '../support/client';
import { useSite } from '../support/site';

const site = useSite({ PUBLIC_URL: 'http://games.example.com' });
const password = 'a fine password';

/** One host's cookies, which a browser sends to every port. */
class Browser {
  cookies = new Map();

  async send(to, query, headers = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const response = await to.anyone.with({ headers: { origin: to.url, cookie, ...headers } }).post(query);
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return unwrap(await response.json());
  }

  signUp(to, args = {}, headers = {}) {
    return this.send(
      to,
      operation('mutation', 'createUser', { name: freshName(), ...args }, 'token user { name }'),
      headers,
    );
  }

  async nameAt(to) {
    return (await this.send(to, '{ viewer { user { name } } }'))?.user.name;
  }
}

describe('two sites on one host', () => {
  const other = useSite();

  test('keep separate sessions, through signing up and out', async () => {
    const browser = new Browser();
    const [ann, bob] = [(await browser.signUp(site)).user.name, (await browser.signUp(other)).user.name];
    const names = async () => [await browser.nameAt(site), await browser.nameAt(other)];
    expect(await names()).toEqual([ann, bob]);
    await browser.send(other, 'mutation { signOut }');
    await browser.send(other, 'mutation { signOut }');
    expect(await names()).toEqual([ann, undefined]);

    const cat = (await browser.signUp(other)).user.name;
    await browser.send(site, 'mutation { signOut }');
    expect(await names()).toEqual([undefined, cat]);
  });

  test('find a session in a cookie with no suffix, or with that of the database before it was copied', async () => {
    const [ann, bob] = [await site.anyone.signUp(), await other.anyone.signUp()];
    const browser = new Browser();
    browser.cookies.set(SESSION_COOKIE, bob.token).set(`${SESSION_COOKIE}_0a1b2c3d`, ann.token);
    expect([await browser.nameAt(site), await browser.nameAt(other)]).toEqual([ann.name, bob.name]);
  });
});

describe('a name without a password', () => {
  test('keeps the cookie when the browser signs another user up, even inside a fragment', async () => {
    const browser = new Browser();
    const { user } = await browser.signUp(site);
    const bot = await browser.send(
      site,
      `mutation { ... on Mutation { createUser(name: "${freshName()}") { token } } }`,
    );
    expect([bot.token.length, await browser.nameAt(site)]).toEqual([40, user.name]);
  });

  test("gives way in a program's cookie jar", async () => {
    const { token } = await site.anyone.signUp();
    const program = site.anyone.with({ headers: { cookie: `${SESSION_COOKIE}=${token}` } });
    const response = await program.post(`mutation { createUser(name: "${freshName()}") { token } }`);
    expect(response.headers.get('set-cookie')).toContain(
      `${SESSION_COOKIE}=${unwrap(await response.json()).token}`,
    );
  });
});

test.each([
  ['takes the place of a name with a password', {}, true],
  ['in the explorer takes the place of nobody', { [CLIENT_HEADER]: 'explorer' }, false],
])('signing up %s', async (_, headers, replaces) => {
  const browser = new Browser();
  const [first, second] = [
    await browser.signUp(site, { password }, headers),
    await browser.signUp(site, {}, headers),
  ];
  expect(await browser.nameAt(site)).toBe((replaces ? second : first).user.name);
});

describe('a page', () => {
  const page = { [CLIENT_HEADER]: 'page' };

  test('gets a name only once a cookie has come back', async () => {
    const [browser, name] = [new Browser(), freshName()];
    await expect(browser.signUp(site, { name }, page)).rejects.toMatchObject({ reason: 'COOKIES_BLOCKED' });
    const { token } = await browser.signUp(site, { name }, page);
    expect([...browser.cookies.values()]).toEqual([token]);
  });

  test('behind a proxy that drops the Host header is told so, and the name stays free', async () => {
    const [browser, name] = [new Browser(), freshName()];
    const proxied = { ...page, origin: 'http://play.example.com' };
    const refusal = { reason: 'ORIGIN_UNKNOWN', message: expect.stringMatching(/Host.*PUBLIC_URL/) };
    await expect(browser.signUp(site, { name }, proxied)).rejects.toMatchObject(refusal);
    await browser.signUp(site, { name });
    await expect(browser.send(site, 'mutation { quickMatch { id } }', proxied)).rejects.toMatchObject(
      refusal,
    );
  });

  test('that is out of date cannot replace a name without a password', async () => {
    const browser = new Browser();
    const { user } = await browser.signUp(site);
    await expect(browser.signUp(site, {}, page)).rejects.toMatchObject({ reason: 'COOKIES_BLOCKED' });
    await expect(browser.signUp(site, {}, page)).rejects.toMatchObject({
      reason: 'NAME_WOULD_BE_LOST',
      name: user.name,
    });
    expect(await browser.nameAt(site)).toBe(user.name);

    const other = await site.anyone.signUp();
    const code = await other.mutate('createDeviceCode', {}, '');
    const signIn = (replace) =>
      browser.send(site, operation('mutation', 'signInWithCode', { code, replace }, 'token'), page);
    await expect(signIn(false)).rejects.toMatchObject({ reason: 'NAME_WOULD_BE_LOST' });
    await signIn(true);
    expect(await browser.nameAt(site)).toBe(other.name);
  });

  describe('on plain http', () => {
    const secure = useSite({ PUBLIC_URL: 'https://play.example.com' });

    test('is sent to the https address that the cookie needs', async () => {
      await expect(new Browser().signUp(secure, {}, page)).rejects.toThrow('https://play.example.com');
    });
  });
});
