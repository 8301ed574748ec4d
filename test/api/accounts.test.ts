import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '@/lib/time';
import { freshName } from '../support/client';
import { expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { beat, startCorrespondence, startLive } from '../support/games';
import { useSite } from '../support/site';

const ADMIN_TOKEN = 'the operator knows this';
const site = useSite({ ADMIN_TOKEN });
const password = 'the first password';
const isSignedIn = async (client) => (await client.query('viewer', {}, 'hasPassword')) !== null;
const newToken = (owner, label = 'My bot') =>
  owner.mutate('createApiToken', { label }, 'token apiToken { id label }');

describe('a password', () => {
  test('added to a bare name signs in elsewhere', async () => {
    const [ann] = await site.players(1);
    expect(await ann.mutate('setPassword', { password }, 'hasPassword')).toEqual({ hasPassword: true });
    expect(await isSignedIn(await site.anyone.signIn(ann.name, password))).toBe(true);
  });

  test.each([
    ['setPassword', { password: 'the second password' }, 'email'],
    ['setEmail', { email: 'ann@example.com' }, 'email'],
    ['deleteAccount', {}, ''],
  ])('must be given for %s', async (mutation, args, selection) => {
    const ann = await site.anyone.signUp({ password });
    await expectRefusal(ann.mutate(mutation, args, selection), 'FORBIDDEN', /current password/);
    await expectRefusal(
      ann.mutate(mutation, { ...args, currentPassword: 'a guess' }, selection),
      'FORBIDDEN',
    );
    expect(await ann.mutate(mutation, { ...args, currentPassword: password }, selection)).toBeTruthy();
  });

  test('that is new ends the other sessions and their sockets', async () => {
    const here = await site.anyone.signUp({ password });
    const there = await site.anyone.signIn(here.name, password);
    const [socketHere, socketThere] = [await here.connect(), await there.connect()];
    await here.mutate('setPassword', { password: 'the second password', currentPassword: password }, 'email');
    expect((await socketThere.closed).code).toBe(4403);
    expect(await isSignedIn(there)).toBe(false);
    expect((await socketHere.send('{ viewer { email } }')).data.viewer).toEqual({ email: null });
    await expectRefusal(site.anyone.signIn(here.name, password), 'UNAUTHENTICATED');
  });
});

describe('an API token', () => {
  test('plays, but cannot see the address or change the account', async () => {
    const [ann, bob] = [await site.anyone.signUp({ email: 'ann@example.com' }), await site.anyone.signUp()];
    const { token, apiToken } = await newToken(ann);
    const bot = ann.with({ token });
    expect((await beat(bot, bob)).winner).toEqual({ name: ann.name });
    expect(await bot.query('viewer', {}, 'email')).toEqual({ email: null });
    expect((await bot.fetch('/account/export')).status).toBe(403);
    for (const [mutation, args, selection = ''] of [
      ['setPassword', { password }, 'email'],
      ['setEmail', { email: 'thief@example.com' }, 'email'],
      ['setReminders', { enabled: false }, 'email'],
      ['setBot', { isBot: true }, 'email'],
      ['createApiToken', { label: 'Another' }, 'token'],
      ['revokeApiToken', { id: apiToken.id }],
      ['resendConfirmation', {}],
      ['deleteAccount', {}],
    ]) {
      await expectRefusal(bot.mutate(mutation, args, selection), 'FORBIDDEN', /API token/);
    }
    expect(JSON.stringify(await site.sql('SELECT * FROM credentials'))).not.toContain(token);
  });

  test('is listed, and revoked by its owner alone, which closes its sockets', async () => {
    const [ann, bob] = await site.players(2);
    const { token, apiToken } = await newToken(ann, '  Night   shift ');
    const socket = await ann.with({ token }).connect();
    expect(await ann.query('viewer', {}, 'apiTokens { id label }')).toEqual({
      apiTokens: [{ id: apiToken.id, label: 'Night shift' }],
    });
    await expectRefusal(bob.mutate('revokeApiToken', { id: apiToken.id }, ''), 'NOT_FOUND');
    await ann.mutate('revokeApiToken', { id: apiToken.id }, '');
    expect((await socket.closed).code).toBe(4403);
    expect(await isSignedIn(ann.with({ token }))).toBe(false);
  });

  test('that ended unannounced still loses its sockets', async () => {
    const [ann] = await site.players(1);
    const { token, apiToken } = await newToken(ann);
    const socket = await ann.with({ token }).connect();
    await site.sql('DELETE FROM credentials WHERE id = $1', [apiToken.id]);
    expect((await socket.closed).code).toBe(4403);
  });

  test('shows its first use at once, and later ones to the minute, also on a socket that stays open', async () => {
    const [ann] = await site.players(1);
    const bot = ann.with({ token: (await newToken(ann)).token });
    const lastUse = async () =>
      new Date((await ann.query('viewer', {}, 'apiTokens { lastUsedAt }')).apiTokens[0].lastUsedAt);
    for (const wait of [SECOND, MINUTE]) {
      site.advance(wait);
      await isSignedIn(bot);
      expect(await lastUse()).toEqual(site.now);
    }
    await bot.connect();
    site.advance(MINUTE);
    await expect.poll(lastUse).toEqual(site.now);
  });

  test('needs a label, and there are twenty at most', async () => {
    const [ann] = await site.players(1);
    await expectRefusal(newToken(ann, ' '), 'BAD_USER_INPUT', /1 to 40/);
    await Promise.all(range(20).map(() => newToken(ann)));
    await expectRefusal(newToken(ann), 'BAD_REQUEST', /20/);
  });
});

test("the download holds the profile and every game, and none of an opponent's secrets", async () => {
  const [ann, bob] = [
    await site.anyone.signUp({ email: 'ann@example.com', password }),
    await site.anyone.signUp(),
  ];
  const open = await startCorrespondence(ann, bob, 2);
  await Promise.all([ann.throw(open, 'PAPER'), bob.throw(open, 'ROCK')]);
  await beat(ann, bob);
  for (let made = 0; made < 100; made += 1) await ann.mutate('newLiveGame', {}, 'id');

  const response = await ann.fetch('/account/export');
  expect([response.headers.get('transfer-encoding'), response.headers.get('content-disposition')]).toEqual([
    'chunked',
    expect.stringMatching(/^attachment.*roshambo\.json/),
  ]);
  const { profile, games } = await response.json();
  expect(profile).toMatchObject({ name: ann.name, email: 'ann@example.com', wins: 1 });
  expect(new Set(games.map(({ id }) => id)).size).toBe(102);
  expect(games.at(-2)).toMatchObject({ winner: ann.name, rounds: [{ weapons: ['SCISSORS', 'PAPER'] }] });
  expect(games.at(-1).myHiddenWeapons).toEqual(['PAPER']);
  expect(JSON.stringify([games, { ...profile, weapons: [] }])).not.toMatch(/ROCK|argon2/);
  expect((await site.anyone.fetch('/account/export')).status).toBe(401);
});

test('deleting an account ends its games fairly and leaves opponents their records', async () => {
  const [ann, bob] = [
    await site.anyone.signUp({ email: 'leaver@example.com', password }),
    await site.anyone.signUp(),
  ];
  const won = await beat(ann, bob);
  const [begun, unbegun, mailed] = [
    await startLive(ann, bob),
    await startLive(ann, bob),
    await startCorrespondence(bob, ann),
  ];
  const invitation = await bob.mutate('newLiveGame', { opponent: ann.name });
  await bob.throw(begun, 'ROCK');
  const socket = await ann.with({ token: (await newToken(ann)).token }).connect();

  await ann.mutate('deleteAccount', { currentPassword: password }, '');
  expect((await socket.closed).code).toBe(4403);
  const ends = await Promise.all(
    [begun, unbegun, mailed, invitation].map(async (game) => (await bob.see(game)).endReason),
  );
  expect(ends).toEqual(['RESIGNED', 'CANCELLED', 'CANCELLED', 'CANCELLED']);
  expect(await bob.record()).toEqual({ wins: 1, losses: 1, draws: 0 });
  expect(await bob.see(won)).toMatchObject({
    winner: { name: '[deleted]' },
    message: `[deleted] beat ${bob.name} 1–0.`,
  });
  await expectRefusal(bob.act('rematch', won), 'BAD_REQUEST', /deleted/);
  await expectRefusal(bob.query('userRanking', { name: ann.name }, 'rank'), 'NOT_FOUND');
  expect(
    JSON.stringify(await site.sql('SELECT * FROM users LEFT JOIN accounts ON user_id = id')),
  ).not.toMatch(new RegExp(`${ann.name}|leaver@`));
  await expectTotalsToMatchGames((text) => site.sql(text));
  expect(await (await site.anyone.signUp({ name: ann.name })).record()).toEqual({
    wins: 0,
    losses: 0,
    draws: 0,
  });
});

describe('the operator', () => {
  const operator = () => site.anyone.with({ token: ADMIN_TOKEN });

  test('renames a user, also in games under way', async () => {
    const [ann, bob] = await site.players(2);
    const game = await startLive(ann, bob);
    const rename = (newName) => operator().mutate('adminRenameUser', { name: ann.name, newName }, 'name');
    await expectRefusal(rename(bob.name), 'CONFLICT');
    const { name } = await rename(freshName());
    expect((await ann.throw(game, 'ROCK')).players[0].user.name).toBe(name);
  });

  test('removes a user', async () => {
    const [ann] = await site.players(1);
    await operator().mutate('adminRemoveUser', { name: ann.name }, '');
    expect(await isSignedIn(ann)).toBe(false);
  });

  test('lets a locked-out user back in where there is no mail', async () => {
    const ann = await site.anyone.signUp({ password: 'long forgotten' });
    await expectRefusal(
      site.anyone.mutate('requestPasswordReset', { email: 'ann@example.com' }, ''),
      'BAD_REQUEST',
      /no mail/,
    );
    const link = new URL(await operator().mutate('adminResetLink', { name: ann.name }, ''));
    expect(link.origin + link.pathname).toBe(`${site.url}/account/reset`);
    await site.anyone.mutate('resetPassword', { token: link.searchParams.get('token'), password }, 'token');
    expect(await isSignedIn(await site.anyone.signIn(ann.name, password))).toBe(true);
  });

  test.each([
    ['adminRenameUser', { newName: 'Hijacked' }, 'name'],
    ['adminRemoveUser', {}, ''],
    ['adminResetLink', {}, ''],
  ])('alone may call %s', async (mutation, args, selection) => {
    const [ann] = await site.players(1);
    const call = (client) => client.mutate(mutation, { name: ann.name, ...args }, selection);
    await expectRefusal(call(ann), 'FORBIDDEN', /ADMIN_TOKEN/);
    for (const token of [undefined, `${ADMIN_TOKEN}!`])
      await expectRefusal(call(ann.with({ token })), 'UNAUTHENTICATED');
  });
});
