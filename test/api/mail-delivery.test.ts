import getPort from 'get-port';
import { afterAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '@/lib/time';
import { freshName } from '../support/client';
import { eventually } from '../support/expectations';
import { beat, startCorrespondence } from '../support/games';
import { linksIn, mailSettings, startMailServer } from '../support/mail-server';
import { useSite } from '../support/site';

const port = await getPort({ host: '127.0.0.1' });
const attempts = [];
/** How the mail server treats an address, where that is not to accept it. */
const treatments = new Map();
let senderRefusal;
const start = () =>
  startMailServer({
    port,
    onRecipient: async (address) => attempts.push(address) && treatments.get(address)?.(),
    onMessage: async (address) => treatments.get(`message to ${address}`)?.(),
    onMailFrom: (_sender, _session, done) => done(senderRefusal),
  });
let smtp = await start();
afterAll(() => smtp.stop());

// This hour and the next, in a zone that is 14 hours ahead of UTC.
const hours = [14, 15].map((ahead) => (new Date().getUTCHours() + ahead) % 24);
const site = useSite({
  ...mailSettings(port),
  TIME_ZONE: 'Pacific/Kiritimati',
  REMINDER_CRON: `* * ${hours.join()} * * *`,
});
const freshEmail = () => `${freshName()}@example.com`;
const tokenIn = (message) => new URL(linksIn(message)[0]).searchParams.get('token');
const verify = (message) => site.anyone.mutate('verifyEmail', { token: tokenIn(message) }, '');
const reply = (line) => Object.assign(new Error(line.slice(4)), { responseCode: Number(line.slice(0, 3)) });
const refusal = (line) => () => Promise.reject(reply(line));
const waiting = (email) => site.sql('SELECT attempts, last_reply FROM outbox WHERE email = $1', [email]);
const logged = (reason) => site.logs.filter((line) => line.reason === reason).map(({ msg }) => msg);
const outboxEmpties = () => expect.poll(() => site.sql('SELECT email FROM outbox')).toEqual([]);

async function withAddress() {
  const email = freshEmail();
  return Object.assign(await site.anyone.signUp({ email }), { email });
}

describe('a mail server', () => {
  const retryWait = async (email, tries) => {
    const postponed =
      'SELECT next_attempt_at FROM outbox WHERE email = $1 AND attempts = $2 AND next_attempt_at < $3';
    const [{ nextAttemptAt }] = await eventually(async () => {
      const rows = await site.sql(postponed, [email, tries, new Date(+site.now + 20 * SECOND)]);
      return rows.length > 0 && rows;
    });
    return nextAttemptAt - site.now;
  };

  test('that is down is tried again, less and less often, and loses no message', async () => {
    await outboxEmpties();
    await smtp.stop();
    const { email } = await withAddress();
    expect(await retryWait(email, 1)).toBe(SECOND);
    site.advance(SECOND);
    expect(await retryWait(email, 2)).toBe(2 * SECOND);
    smtp = await start();
    site.advance(2 * SECOND);
    await outboxEmpties();
    expect(await verify(smtp.to(email)[0])).toBe(true);
  });

  test('that is slow holds up no request', async () => {
    const email = freshEmail();
    let proceed;
    treatments.set(email, () => new Promise((resolve) => (proceed = resolve)));
    const ann = await site.anyone.signUp({ email });
    await eventually(() => proceed);
    expect((await beat(ann, await withAddress())).status).toBe('FINISHED');
    proceed();
    await outboxEmpties();
    expect(smtp.to(email)).toHaveLength(1);
  });

  test.each([
    ['recipient', '', '550 No such user'],
    ['message', 'message to ', '554 5.7.1 This looks like spam'],
  ])('that refuses the %s for good is not asked again', async (_, stage, line) => {
    const email = freshEmail();
    treatments.set(stage + email, refusal(line));
    await site.anyone.signUp({ email });
    await outboxEmpties();
    site.advance(30 * MINUTE);
    expect(attempts.filter((address) => address === email)).toHaveLength(1);
    expect(logged(line)).toEqual(['The mail server refused a message for good']);
  });

  test.each([
    ['553 That is not your address', (_, line) => (senderRefusal = reply(line))],
    ['554 Relay access denied', (email, line) => treatments.set(email, refusal(line))],
    ['550 5.4.5 Over the daily quota', (email, line) => treatments.set(`message to ${email}`, refusal(line))],
  ])('that says "%s" gets the message once that is mended', async (line, arrange) => {
    const email = freshEmail();
    arrange(email, line);
    await site.anyone.signUp({ email });
    await expect.poll(() => waiting(email)).toEqual([{ attempts: 1, lastReply: line }]);
    expect(logged(line)).toEqual(['Mail was not sent and will be tried again']);
    senderRefusal = undefined;
    treatments.clear();
    site.advance(SECOND);
    await outboxEmpties();
    expect(smtp.to(email)).toHaveLength(1);
  });

  test('that keeps saying "later" is given up a day after a reset was last asked for', async () => {
    const { email } = await withAddress();
    await verify(await eventually(() => smtp.to(email)[0]));
    treatments.set(email, refusal('450 Not now'));
    const askForReset = () => site.anyone.mutate('requestPasswordReset', { email }, '');
    await askForReset();
    await retryWait(email, 1);
    site.advance(DAY - MINUTE);
    await retryWait(email, 2);
    await askForReset();
    site.advance(DAY - MINUTE);
    await retryWait(email, 3);
    site.advance(MINUTE);
    await outboxEmpties();
    expect(logged('450 Not now').slice(3)).toEqual(['Mail was given up as too old']);
  });
});

test('the hours of REMINDER_CRON are those of TIME_ZONE', async () => {
  const ann = await withAddress();
  await verify(await eventually(() => smtp.to(ann.email)[0]));
  await startCorrespondence(ann, await site.anyone.signUp());
  site.advance(DAY + MINUTE);
  await expect.poll(() => smtp.to(ann.email)).toHaveLength(2);
});
