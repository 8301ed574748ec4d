import getPort from 'get-port';
import { afterAll, describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '@/lib/time';
import { freshName } from '../support/client';
import { eventually } from '../support/expectations';
import { beat } from '../support/games';
import { linksIn, mailSettings, startMailServer } from '../support/mail-server';
import { useSite } from '../support/site';

const port = await getPort({ host: '127.0.0.1' });
const attempts = [];
/** How the mail server treats an address, where that is not to accept it. */
const treatments = new Map();
const start = () =>
  startMailServer({
    port,
    onRecipient: async (address) => attempts.push(address) && treatments.get(address)?.(),
  });
let smtp = await start();
afterAll(() => smtp.stop());

const site = useSite(mailSettings(port));
const freshEmail = () => `${freshName()}@example.com`;
const tokenIn = (message) => new URL(linksIn(message)[0]).searchParams.get('token');
const verify = (message) => site.anyone.mutate('verifyEmail', { token: tokenIn(message) }, '');
const refusal = (responseCode) => () => Promise.reject(Object.assign(new Error('No'), { responseCode }));
const outboxEmpties = () => expect.poll(() => site.sql('SELECT email FROM outbox')).toEqual([]);

async function withAddress() {
  const email = freshEmail();
  return Object.assign(await site.anyone.signUp({ email }), { email });
}

describe('a mail server', () => {
  const retryWait = async (email, tries) => {
    const waiting =
      'SELECT next_attempt_at FROM outbox WHERE email = $1 AND attempts = $2 AND next_attempt_at < $3';
    const [{ nextAttemptAt }] = await eventually(async () => {
      const rows = await site.sql(waiting, [email, tries, new Date(+site.now + 20 * SECOND)]);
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

  test('that refuses for good is not asked again', async () => {
    const email = freshEmail();
    treatments.set(email, refusal(550));
    await site.anyone.signUp({ email });
    await outboxEmpties();
    site.advance(30 * MINUTE);
    expect(attempts.filter((address) => address === email)).toHaveLength(1);
  });
});
