import { expect, onTestFinished, test } from 'vitest';
import { openDataSource } from '@/db/core/data-source';
import { openEmbedded } from '@/db/core/embedded/open';
import { freshStorage, Site } from '../support/site';

const ADMIN_TOKEN = 'the operator of this site';

// Ann was renamed twice. The first Bob deleted his account, and a second Bob took the name.
const STORED = `
  INSERT INTO users (id, name, name_key, created_at, deleted_at, rating, rating_deviation, rating_volatility)
  SELECT *, 1500, 350, 0.06 FROM (VALUES
    (1, 'Anna', 'anna', '2020-01-01'::date, NULL::date),
    (2, '[deleted]', NULL, '2020-01-01', '2020-03-01'),
    (3, 'Bob', 'bob', '2020-04-01', NULL)) AS listed;
  INSERT INTO accounts (user_id, unsubscribe_token) VALUES (1, 'a'), (3, 'b');
  INSERT INTO retired_names VALUES ('änn strauss', 'Ann'), ('annie', 'Annie'), ('cheat', 'Cheat');
  INSERT INTO operator_actions (at, kind, subject, detail) VALUES
    ('2020-02-01', 'VOIDED', 'Änn Strauß', '3'), ('2020-02-02', 'RENAMED', 'Änn Strauß', 'Annie'),
    ('2020-02-03', 'RENAMED', 'Annie', 'Anna'), ('2020-02-04', 'RENAMED', 'Bobby', 'Bob'),
    ('2020-02-05', 'REMOVED', 'Cheat', NULL), ('2020-05-01', 'SUSPENDED', 'Bob', NULL);`;

test('a log of format 2 loses the names of deleted accounts, and its renamed players are known', async () => {
  const storage = await freshStorage();
  const embedded = storage.DATA_DIR && (await openEmbedded(storage.DATA_DIR));
  const source = await openDataSource(embedded?.pool ?? { connectionString: storage.DATABASE_URL });
  source.migrations.splice(2);
  await source.runMigrations();
  await source.query(STORED);
  await source.destroy();
  await embedded?.close();

  const site = await new Site().start({ ...storage, ADMIN_TOKEN });
  onTestFinished(() => site.stop());
  const operator = site.anyone.with({ token: ADMIN_TOKEN });
  const readLog = async () => {
    const { log } = await operator.query('admin', {}, 'log(last: 6) { nodes { subject detail } }');
    return log.nodes.map(({ subject, detail }) => `${subject} ${detail ?? ''}`.trim()).reverse();
  };
  expect(await readLog()).toEqual([
    'Änn Strauß 3',
    'Änn Strauß Annie',
    'Annie Anna',
    '[deleted] [deleted]',
    '[deleted]',
    'Bob',
  ]);
  await expect(site.anyone.signUp({ name: 'CHEAT' })).rejects.toMatchObject({ reason: 'NAME_RETIRED' });

  const password = 'a new password';
  const link = new URL(await operator.mutate('adminResetLink', { name: 'Anna' }, ''));
  await site.anyone.mutate('resetPassword', { token: link.searchParams.get('token'), password }, 'token');
  const ann = await site.anyone.signIn('Änn Strauß', password);
  expect(await ann.query('viewer', {}, 'renamedFrom')).toEqual({ renamedFrom: 'Änn Strauß' });
  await ann.mutate('deleteAccount', { currentPassword: password }, '');
  expect((await readLog()).join()).not.toMatch(/[AÄ]nn/);
});
