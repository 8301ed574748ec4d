import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/lib/time';
import { startCorrespondence } from '../support/games';
import { mailSettings } from '../support/mail-server';
import { Site } from '../support/site';

const USERS = 10_000;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('a run over 10,000 due users mails each once and holds memory flat', { timeout: 600_000 }, async () => {
  const received = new Uint8Array(USERS + 1);
  const heapSizes = [];
  let count = 0;
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      received[parseInt(envelope.rcptTo[0].address)] += 1;
      if ((count += 1) % 1000 === 0) heapSizes.push((collectGarbage(), process.memoryUsage().heapUsed));
      stream.on('end', done).resume();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const site = await new Site().start({
    ...mailSettings(smtp.server.address().port),
    REMINDER_CRON: '*/10 * * * * *',
  });
  onTestFinished(() => site.stop().then(() => smtp.close()));

  // One real game, copied for each new user.
  await startCorrespondence(...(await site.players(2)));
  await site.sql(`
    WITH made AS (
      INSERT INTO users (name, name_key, created_at, rating, rating_deviation, rating_volatility)
      SELECT n, n, now(), 1500, 350, 0.06 FROM generate_series(1, ${USERS}) AS n RETURNING id, name
    ), reachable AS (
      INSERT INTO accounts (user_id, email, email_verified, unsubscribe_token) SELECT id, name || '@example.com', true, name FROM made
    )
    INSERT INTO games SELECT copy.* FROM made, games,
      json_populate_record(games, json_build_object('id', made.name, 'position', made.id, 'guest_id', made.id)) AS copy`);
  await site.sql('ANALYZE');
  site.advance(DAY);

  await expect.poll(() => count, { timeout: 590_000 }).toBe(USERS);
  await expect.poll(() => site.sql('SELECT FROM outbox')).toEqual([]);
  expect(new Set(received.slice(1))).toEqual(new Set([1]));
  // Keeping even each user's row would take more.
  expect(Math.max(...heapSizes) - Math.min(...heapSizes)).toBeLessThan(4_000_000);
});
