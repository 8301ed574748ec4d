import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '@/lib/time';
import { expectTotalsToMatchGames } from '../support/expectations';
import { beat, playOut } from '../support/games';
import { Site } from '../support/site';

// A site's clock starts at 09:00 UTC on Tuesday, 1 January 2030.
async function startSite(env) {
  const site = await new Site().start({ ADMIN_TOKEN: 'the token of the operator', ...env });
  onTestFinished(async () => {
    await site.stop();
    expect(site.errors).toEqual([]);
  });
  const [ann, bob, cat] = await Promise.all(
    ['Ann', 'Bob', 'Cat'].map((name) => site.anyone.signUp({ name })),
  );
  const table = async (args) =>
    (await site.anyone.everyNode('userRankings', args, 'rank wins losses draws user { name }')).map(
      ({ rank, user, wins, losses, draws }) => `${rank} ${user.name} ${wins}-${losses}-${draws}`,
    );
  return { site, table, ann, bob, cat };
}

test('periods turn at the site’s midnight, and another time zone rebuilds them', async () => {
  const { site, table, ann, bob, cat } = await startSite({ TIME_ZONE: 'Pacific/Honolulu' });
  await beat(ann, bob);
  await playOut(ann, cat, ['ROCK', 'ROCK']);
  expect(await ann.query('rankingPeriod', { period: 'TODAY' }, 'startsAt endsAt timeZone')).toEqual({
    startsAt: '2029-12-31T10:00:00.000Z',
    endsAt: '2030-01-01T10:00:00.000Z',
    timeZone: 'Pacific/Honolulu',
  });
  site.advance(HOUR);
  expect(await table({ period: 'TODAY' })).toEqual([]);
  await beat(cat, bob);

  const both = ['1 Ann 1-0-1', '1 Cat 1-0-1', '3 Bob 0-2-0'];
  const inHonolulu = async () => {
    expect(await table({ period: 'THIS_MONTH' })).toEqual(['1 Cat 1-0-0', '2 Bob 0-1-0']);
    expect(await table({ period: 'TODAY', previous: true })).toEqual(['1 Ann 1-0-1', '2 Bob 0-1-0']);
    expect(await table({ period: 'THIS_WEEK' })).toEqual(both);
  };
  await inHonolulu();

  await site.stop();
  await site.start({ TIME_ZONE: 'Europe/Paris' });
  expect([await table({ period: 'TODAY' }), await table({ period: 'TODAY', previous: true })]).toEqual([
    both,
    [],
  ]);
  await expectTotalsToMatchGames((text) => site.sql(text));

  await site.stop();
  await site.start({ TIME_ZONE: 'Pacific/Honolulu' });
  await inHonolulu();
});

test('whatever changes a table shows at once, and is announced', async () => {
  const { site, table, ann, bob, cat } = await startSite();
  const operator = site.anyone.with({ token: 'the token of the operator' });
  await beat(ann, bob);
  await beat(cat, bob);
  const totals = await site.anyone.watch('totalsUpdated', {}, 'rankingsVersion');
  await expect.poll(() => totals.values).toHaveLength(1);

  for (const [change, expected] of [
    [
      () => operator.mutate('adminRenameUser', { name: 'Ann', newName: 'Zoe' }, 'id'),
      ['1 Cat 1-0-0', '1 Zoe 1-0-0', '3 Bob 0-2-0'],
    ],
    [() => cat.mutate('setBot', { isBot: true }, 'reminders'), ['1 Zoe 1-0-0', '2 Bob 0-2-0']],
    [() => ann.mutate('deleteAccount', {}, ''), ['1 Bob 0-2-0']],
    [() => site.advance(DAY), []],
  ]) {
    const heard = totals.values.length;
    await change();
    expect(await table({ period: 'TODAY', players: 'PEOPLE', first: 1 })).toEqual(expected);
    await expect.poll(() => totals.values.length).toBeGreaterThan(heard);
  }
  await expectTotalsToMatchGames((text) => site.sql(text));
});

test('only the present periods and those just before are kept', async () => {
  const { site, ann, bob } = await startSite();
  await beat(ann, bob);
  site.advance(14 * DAY);
  await site.node.services.rankingUpkeep.purgeOldPeriods();
  const kept = () =>
    site.sql('SELECT period FROM period_records UNION SELECT ranking FROM standings ORDER BY 1');
  await expect.poll(kept).toEqual([{ period: 'MONTH 2030-01-01' }, { period: 'RECORD' }]);
});
