import { afterAll, describe, expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '@/lib/time';
import { freshName } from '../support/client';
import { eventually, expectRefusal } from '../support/expectations';
import { beat, startCorrespondence, startLive } from '../support/games';
import { linksIn, startMailServer } from '../support/mail-server';
import { useSite } from '../support/site';
import { Reminders } from '@/services/mail/reminders';

const attempts = [];
/** How the mail server treats an address, where that is not to accept it. */
const treatments = new Map();
const smtp = await startMailServer({
  onRecipient: async (address) => attempts.push(address) && treatments.get(address)?.(),
});
afterAll(() => smtp.stop());

const site = useSite({
  ...smtp.settings,
  PUBLIC_URL: 'https://play.example.com',
  REMINDER_CRON: '* * * * * *',
});
const password = 'a brand new password';
const freshEmail = () => `${freshName()}@example.com`;
const tokenIn = (message, index = 0) => new URL(linksIn(message).at(index)).searchParams.get('token');
const verify = (message) => site.anyone.mutate('verifyEmail', { token: tokenIn(message) }, '');
const look = (message) =>
  site.anyone.query('accountLink', { token: tokenIn(message) }, 'purpose done user { name }');
const refusal = (responseCode) => () => Promise.reject(Object.assign(new Error('No'), { responseCode }));
const outboxEmpties = () => expect.poll(() => site.sql('SELECT email FROM outbox')).toEqual([]);

async function withAddress(args = {}) {
  const email = freshEmail();
  return Object.assign(await site.anyone.signUp({ email, ...args }), { email });
}

async function confirmed(args) {
  const player = await withAddress(args);
  await verify(await eventually(() => smtp.to(player.email)[0]));
  return player;
}

test('mail is in the language of its player', async () => {
  const ann = await confirmed({ language: 'DE-ch' });
  expect(smtp.to(ann.email)[0].subject).toBe('Bestätige deine Adresse für Roshambo');
  await ann.mutate('setLanguage', { language: 'ja' }, 'language');
  await site.anyone.mutate('requestPasswordReset', { email: ann.email }, '');
  const { subject, html } = await eventually(() => smtp.to(ann.email)[1]);
  expect([subject, html]).toEqual(['Roshamboのパスワード再設定', expect.stringContaining('lang="ja"')]);
  await expectRefusal(ann.mutate('setLanguage', { language: 'tlh' }, 'language'), 'BAD_USER_INPUT', /en, es/);
});

describe('confirming an address', () => {
  test('takes one link, which works once', async () => {
    const ann = await withAddress();
    const message = await eventually(() => smtp.to(ann.email)[0]);
    expect(linksIn(message)).toEqual([
      expect.stringMatching(/^https:\/\/play\.example\.com\/account\/verify\?token=\w{40}$/),
    ]);
    expect(JSON.stringify([await site.sql('SELECT * FROM links'), site.logs])).not.toContain(
      tokenIn(message),
    );
    const uses = await Promise.allSettled([verify(message), verify(message)]);
    expect(uses.map(({ value, reason }) => value ?? reason.code).sort()).toEqual(['NOT_FOUND', true]);
    expect(await ann.query('viewer', {}, 'emailVerified')).toEqual({ emailVerified: true });
  });

  test('is remembered by its link long after, until the address changes', async () => {
    const ann = await withAddress();
    const message = await eventually(() => smtp.to(ann.email)[0]);
    expect(await look(message)).toEqual({ purpose: 'VERIFY', done: false, user: { name: ann.name } });
    await verify(message);
    await outboxEmpties();
    site.advance(30 * DAY);
    expect(await look(message)).toMatchObject({ done: true });
    for (const email of ['', ann.email]) await ann.mutate('setEmail', { email }, 'email');
    expect(await look(message)).toBeNull();
  });

  test('holds when only the letter case changes, which is saved', async () => {
    const ann = await confirmed();
    const email = ann.email.toUpperCase();
    expect(await ann.mutate('setEmail', { email }, 'email emailVerified')).toEqual({
      email,
      emailVerified: true,
    });
  });

  test('must happen within a day, and can be asked for again', async () => {
    const ann = await withAddress();
    const message = await eventually(() => smtp.to(ann.email)[0]);
    await outboxEmpties();
    site.advance(DAY);
    await expectRefusal(verify(message), 'NOT_FOUND', /expired/);
    await ann.mutate('resendConfirmation', {}, '');
    expect(await verify(await eventually(() => smtp.to(ann.email)[1]))).toBe(true);
  });

  test('that the mail server refuses is reported to its owner, and is kept out of the log', async () => {
    const email = freshEmail();
    const quoting = new Error(`<${email.toUpperCase()}>: user ${email.split('@')[0]} unknown`);
    treatments.set(email, () => Promise.reject(Object.assign(quoting, { responseCode: 550 })));
    const ann = await site.anyone.signUp({ email });
    await expect.poll(() => ann.query('viewer', {}, 'emailRefused')).toEqual({ emailRefused: true });
    await expectRefusal(ann.mutate('resendConfirmation', {}, ''), 'BAD_REQUEST', /refused/);
    expect(site.logs.map(({ reason }) => reason)).toContain('550 <[address]>: user [address] unknown');

    await outboxEmpties();
    treatments.delete(email);
    expect(await ann.mutate('setEmail', { email }, 'emailRefused')).toEqual({ emailRefused: false });
    expect(await verify(await eventually(() => smtp.to(email)[0]))).toBe(true);
  });

  test('cannot be done with the link for an earlier address', async () => {
    const ann = await withAddress();
    const earlier = await eventually(() => smtp.to(ann.email)[0]);
    const email = freshEmail();
    expect(await ann.mutate('setEmail', { email: ` ${email} ` }, 'email emailVerified')).toEqual({
      email,
      emailVerified: false,
    });
    await expectRefusal(verify(earlier), 'NOT_FOUND');
    expect(await verify(await eventually(() => smtp.to(email)[0]))).toBe(true);
  });
});

describe('a password reset', () => {
  const request = (email) => site.anyone.mutate('requestPasswordReset', { email }, '');
  const reset = (message, typed = password) =>
    site.anyone.mutate('resetPassword', { token: tokenIn(message), password: typed }, 'user { name }');

  test('answers alike for every address, and is mailed only to a confirmed one', async () => {
    const [ann, bob, stranger] = [await confirmed(), await withAddress(), freshEmail()];
    expect(await Promise.all([ann.email.toUpperCase(), bob.email, stranger].map(request))).toEqual([
      true,
      true,
      true,
    ]);
    await outboxEmpties();
    expect([ann.email, bob.email, stranger].map((email) => smtp.to(email).length)).toEqual([2, 1, 0]);
    expect((await site.anyone.signUp({ email: ann.email })).token).toBeTruthy();
  });

  test('works once, survives a refused password, and ends every session and API token', async () => {
    const ann = await confirmed({ password: 'long forgotten' });
    const { token } = await ann.mutate('createApiToken', { label: 'A thief made this' }, 'token');
    const holders = [ann, ann.with({ token })];
    const sockets = await Promise.all(holders.map((holder) => holder.connect()));
    await request(ann.email);
    const message = await eventually(() => smtp.to(ann.email)[1]);
    await expectRefusal(verify(message), 'NOT_FOUND');
    await expectRefusal(reset(message, 'short'), 'BAD_USER_INPUT');
    expect(await look(message)).toEqual({ purpose: 'RESET', done: false, user: { name: ann.name } });
    expect(await reset(message)).toEqual({ user: { name: ann.name } });
    expect(await look(message)).toBeNull();
    await expectRefusal(reset(message), 'NOT_FOUND');
    expect(message.text).toContain('revokes your API tokens');
    for (const socket of sockets) expect((await socket.closed).code).toBe(4403);
    for (const holder of holders) expect(await holder.query('viewer', {}, 'email')).toBeNull();
    expect((await site.anyone.signIn(ann.name, password)).token).toBeTruthy();
  });

  test('expires after an hour', async () => {
    const ann = await confirmed();
    await request(ann.email);
    const message = await eventually(() => smtp.to(ann.email)[1]);
    await outboxEmpties();
    site.advance(HOUR);
    await expectRefusal(reset(message), 'NOT_FOUND');
  });
});

describe('on the default limits', () => {
  const limited = useSite({ ...smtp.settings, RATE_LIMITS: 'on' });

  test('confirmations do not use up the resets of an address', async () => {
    const email = freshEmail();
    const ann = await limited.anyone.signUp({ email });
    const resend = () => ann.mutate('resendConfirmation', {}, '');
    for (let count = 0; count < 4; count += 1) await resend();
    await expectRefusal(resend(), 'RATE_LIMITED');
    expect(await limited.anyone.mutate('requestPasswordReset', { email }, '')).toBe(true);
  });
});

describe('reminders', () => {
  const remindersOf = ({ email }) => smtp.to(email).filter(({ subject }) => subject.startsWith('Your move'));

  /** Lets time pass and a whole run of reminders go out, so that "nothing was sent" can be told from "not yet". */
  async function pass(ms) {
    await outboxEmpties();
    site.advance(ms);
    await new Reminders(site.node.deps, DAY).queueDue();
    await outboxEmpties();
  }

  test('go to exactly those who have owed a move for a day', async () => {
    const [rival] = await site.players(1);
    const [owing, filled, recent, ended, live, optedOut] = await Promise.all(
      Array.from({ length: 6 }, () => confirmed()),
    );
    const unconfirmed = await withAddress();
    await optedOut.mutate('setReminders', { enabled: false }, 'reminders');
    for (const player of [owing, optedOut, unconfirmed]) await startCorrespondence(rival, player);
    await filled.throw(await startCorrespondence(filled, rival), 'ROCK');
    await beat(ended, rival);
    await ended.act('cancelGame', await startCorrespondence(rival, ended));
    await startLive(live, rival);
    const slow = await startCorrespondence(recent, rival, 2);

    await pass(DAY - SECOND);
    await recent.throw(slow, 'ROCK');
    expect(remindersOf(owing)).toEqual([]);
    await pass(SECOND);
    const everyone = { owing, filled, recent, ended, live, optedOut, unconfirmed };
    expect(Object.keys(everyone).filter((who) => remindersOf(everyone[who]).length > 0)).toEqual(['owing']);
    await pass(DAY);
    expect(remindersOf(recent)).toHaveLength(1);
  });

  test('come on the schedule as one digest a day, with a link to each game and no weapon', async () => {
    const ann = await confirmed({ name: 'Zoë 李雷' });
    const rivals = [await site.anyone.signUp({ name: 'Аня' }), await site.anyone.signUp()];
    await site.sql(`UPDATE users SET name = '<b>&"\n' WHERE name = $1`, [rivals[1].name]);
    const games = [await startCorrespondence(rivals[0], ann, 3), await startCorrespondence(rivals[1], ann)];
    await Promise.all([rivals[0].throw(games[0], 'SCISSORS'), ann.throw(games[0], 'PAPER')]);
    await outboxEmpties();
    site.advance(DAY);

    const { subject, to, text, html } = await eventually(() => remindersOf(ann)[0]);
    expect([subject, to.value]).toEqual(['Your move in 2 games', [{ name: 'Zoë 李雷', address: ann.email }]]);
    for (const part of [text, html]) {
      for (const { id } of games) expect(part).toContain(`https://play.example.com/games/${id}`);
      expect(part).toContain('Play Аня');
      expect(part).not.toMatch(/scissors|paper/i);
    }
    expect(html).toContain('&lt;b&gt;&amp;&quot;');
    await pass(DAY - SECOND);
    expect(remindersOf(ann)).toHaveLength(1);
    await pass(SECOND);
    expect(remindersOf(ann)).toHaveLength(2);
  });

  test("stop at a mail client's one-click POST, and not at a scanner's GET", async () => {
    const [ann, rival] = [await confirmed(), await site.anyone.signUp()];
    await startCorrespondence(rival, ann);
    await pass(DAY);
    const { headerLines } = remindersOf(ann)[0];
    const header = (name) => headerLines.find(({ key }) => key === name).line;
    expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    const [, path] = header('list-unsubscribe').match(/<https:\/\/play\.example\.com(.*)>/);
    const wantsReminders = async () => (await ann.query('viewer', {}, 'reminders')).reminders;
    const click = (at) =>
      site.anyone.fetch(at, {
        method: 'POST',
        body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }),
      });

    await site.anyone.fetch(path);
    expect([(await click(`${path}x`)).status, await wantsReminders()]).toEqual([404, true]);
    expect([(await click(path)).status, await wantsReminders()]).toEqual([200, false]);
  });

  test('are dropped when the move is made before the mail server takes them', async () => {
    const [ann, rival] = [await confirmed(), await site.anyone.signUp()];
    const game = await startCorrespondence(rival, ann);
    treatments.set(ann.email, refusal(451));
    await outboxEmpties();
    site.advance(DAY);
    await eventually(() => attempts.filter((address) => address === ann.email).length === 2);
    await ann.throw(game, 'ROCK');
    treatments.delete(ann.email);
    await expect.poll(() => (site.advance(SECOND), site.sql('SELECT FROM outbox'))).toEqual([]);
    expect(remindersOf(ann)).toEqual([]);
  });
});
