import { omit } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { RATE_LIMITS } from '@/lib/allowances';
import { MINUTE } from '@/lib/time';
import { freshName } from '../support/client';
import { expectTotalsToMatchGames } from '../support/expectations';
import { beat, playOut, startCorrespondence, startLive } from '../support/games';
import { useSite } from '../support/site';
import { Cup } from '../support/tournaments';

const ADMIN_TOKEN = 'the operator of this site';
const site = useSite({ ADMIN_TOKEN });
const operator = () => site.anyone.with({ token: ADMIN_TOKEN });
const refused = (call, reason) => expect(call).rejects.toMatchObject({ reason });
const recount = () => expectTotalsToMatchGames((text) => site.sql(text));

const PROFILE = `wins losses draws streak bestStreak weapons { won lost drawn } rating { value } ratingHistory { rating }`;
const profileOf = ({ name }) => site.anyone.query('user', { name }, PROFILE);
const placesOf = ({ name }) =>
  Promise.all(
    ['ALL_TIME', 'TODAY'].map((period) => site.anyone.query('userRanking', { name, period }, 'rank wins')),
  );

test('suspending closes sockets, ends games fairly and unlists; lifting it gives everything back', async () => {
  const [ann, bob, cat] = await site.players(3);
  await beat(ann, bob);
  const listed = await placesOf(ann);
  const socket = await ann.connect();
  const untouched = await startCorrespondence(ann, bob);
  const cup = await Cup.open(cat, [ann]);

  await operator().mutate('adminSuspendUser', { name: ann.name }, 'id');
  expect(await socket.closed).toEqual({ code: 4403, reason: expect.stringMatching(/^ACCOUNT_SUSPENDED: /) });
  await expect(ann.connect()).rejects.toMatchObject({ code: 4403 });
  expect(await bob.see(untouched)).toMatchObject({ status: 'CANCELLED' });
  expect((await cup.see()).entrantCount).toBe(0);
  expect((await placesOf(ann)).map(({ rank }) => rank)).toEqual([null, null]);
  expect(await site.anyone.everyNode('searchUsers', { prefix: ann.name }, 'rank')).toEqual([]);
  expect(await ann.query('viewer', {}, 'user { suspended }')).toEqual({ user: { suspended: true } });
  await refused(ann.mutate('quickMatch'), 'ACCOUNT_SUSPENDED');
  await refused(startCorrespondence(bob, ann), 'OPPONENT_SUSPENDED');
  await recount();

  await operator().mutate('adminSuspendUser', { name: ann.name, suspended: false }, 'id');
  expect(await placesOf(ann)).toEqual(listed);
  const begun = await bob.throw(await startLive(ann, bob), 'ROCK');
  await operator().mutate('adminSuspendUser', { name: ann.name }, 'id');
  expect(await bob.see(begun)).toMatchObject({ endReason: 'RESIGNED', winner: { name: bob.name } });
  await recount();

  await ann.mutate('deleteAccount', {}, '');
  await refused(site.anyone.signUp({ name: ann.name }), 'NAME_RETIRED');
});

test('voiding leaves each opponent as a twin who never met the cheat, and both play on', async () => {
  const [cheat, ann, twin, bob] = await site.players(4);
  const play = async (...game) => {
    site.advance(MINUTE);
    return playOut(...game);
  };
  const voided = [];
  for (const weapons of [
    ['ROCK', 'SCISSORS'],
    ['PAPER', 'ROCK'],
    ['ROCK', 'ROCK'],
    ['SCISSORS', 'PAPER'],
  ]) {
    for (const player of [ann, twin]) await play(player, bob, weapons);
    voided.push(await play(cheat, ann, weapons));
  }
  const before = await profileOf(ann);

  expect(await operator().mutate('adminVoidGames', { name: cheat.name }, '')).toBe(4);
  const after = await profileOf(ann);
  const counts = (profile) => omit(profile, ['rating', 'ratingHistory']);
  expect(counts(after)).toEqual(counts(await profileOf(twin)));
  expect(await placesOf(ann)).toEqual(await placesOf(twin));
  const lost = voided.reduce((sum, { players }) => sum + players[1].ratingChange, 0);
  expect([after.rating.value, after.ratingHistory.at(-1).rating]).toEqual(
    Array(2).fill(before.rating.value - lost),
  );
  expect(await profileOf(cheat)).toMatchObject({
    wins: 0,
    bestStreak: 0,
    rating: { value: 1500 },
    ratingHistory: [],
  });
  expect(await ann.query('user', { name: cheat.name }, 'headToHead { losses draws }')).toEqual({
    headToHead: { losses: 0, draws: 0 },
  });
  expect(await ann.query('game', { id: voided[0].id }, 'status voided')).toEqual({
    status: 'FINISHED',
    voided: true,
  });

  expect(await operator().mutate('adminVoidGames', { name: cheat.name }, '')).toBe(0);
  expect(await profileOf(ann)).toEqual(after);
  await play(ann, cheat, ['PAPER', 'ROCK']);
  expect((await profileOf(ann)).ratingHistory).toHaveLength(after.ratingHistory.length + 1);
  await recount();
});

test('quick wins over new names that play nobody else are listed as farming', async () => {
  const [farmer, champion, regular, other, ...crop] = await site.players(7);
  await beat(regular, other);
  for (const loser of [...crop, ...crop]) {
    await beat(farmer, loser);
    await beat(champion, regular);
  }
  const { farming } = await operator().query('admin', {}, 'farming { user { name } wins opponents }');
  expect(farming).toEqual([{ user: { name: farmer.name }, wins: 6, opponents: 3 }]);
});

test('a name that was taken away stays away, and every action is logged, without the names of deleted accounts', async () => {
  const [renamed, removed] = await site.players(2);
  const newName = freshName();
  await operator().mutate('adminRenameUser', { name: renamed.name, newName }, 'id');
  await operator().mutate('adminRemoveUser', { name: removed.name }, '');
  for (const { name } of [renamed, removed])
    await refused(site.anyone.signUp({ name: name.toUpperCase() }), 'NAME_RETIRED');
  await refused(site.anyone.signUp({ name: 'Moderator' }), 'NAME_RESERVED');
  const cup = await Cup.open(renamed, []);
  expect((await cup.do(operator(), 'adminCancelTournament')).status).toBe('CANCELLED');
  await refused(renamed.mutate('adminTakeDownTitle', { code: cup.code }, 'name'), 'NOT_THE_OPERATOR');
  expect(await operator().mutate('adminTakeDownTitle', { code: cup.code }, 'name')).toEqual({
    name: '[removed]',
  });

  const { log } = await operator().query('admin', {}, 'log(first: 4) { nodes { kind subject detail } }');
  expect(log.nodes).toEqual([
    { kind: 'TOOK_DOWN_TITLE', subject: null, detail: cup.code },
    { kind: 'CANCELLED_TOURNAMENT', subject: 'Cup', detail: cup.code },
    { kind: 'REMOVED', subject: '[deleted]', detail: null },
    { kind: 'RENAMED', subject: renamed.name, detail: newName },
  ]);
  await refused(renamed.query('admin', {}, 'playersOnline'), 'NOT_THE_OPERATOR');

  await renamed.mutate('deleteAccount', {}, '');
  const stored = JSON.stringify([
    await site.sql('TABLE operator_actions'),
    await site.sql('TABLE retired_names'),
  ]);
  expect(stored).not.toMatch(new RegExp([renamed.name, newName, removed.name].join('|'), 'i'));
});

test('a renamed player is told until they dismiss it, and signs in by either name', async () => {
  const password = 'known to the owner';
  const ann = await site.anyone.signUp({ password });
  const rename = (name, newName) => operator().mutate('adminRenameUser', { name, newName }, 'name');
  await refused(rename(ann.name, 'Admin'), 'NAME_RESERVED');
  const { name } = await rename((await rename(ann.name, freshName())).name, freshName());

  await refused(site.anyone.signIn(ann.name, 'a wrong guess'), 'SIGN_IN_FAILED');
  const elsewhere = await site.anyone.signIn(ann.name.toUpperCase(), password);
  expect(await elsewhere.query('viewer', {}, 'renamedFrom user { name }')).toEqual({
    renamedFrom: ann.name,
    user: { name },
  });
  expect(await ann.mutate('dismissRename', {}, 'renamedFrom')).toEqual({ renamedFrom: null });
});

test('the lists of users go on past a page', async () => {
  const names = ['Paged a', 'Paged á', 'Paged b'];
  for (const name of names) await site.anyone.signUp({ name });
  for (const [prefix, expected] of [
    ['paged', names],
    ['', names.toReversed()],
  ]) {
    const page = async (args) =>
      (await operator().query('admin', {}, `users(prefix: "${prefix}", first: 1 ${args}) { id name }`)).users;
    const found = await page('');
    while (found.length < 3) found.push((await page(`after: ${found.at(-1).id}`))[0]);
    expect(found.map(({ name }) => name)).toEqual(expected);
  }
});

test('the filter and sign-ups are switched while the site runs', async () => {
  const set = (changes) => operator().mutate('adminSetPolicy', changes, 'blockedWords');
  const stored = await site.anyone.signUp({ name: 'Big Troll' });
  expect(await set({ filterNames: true, blockedWords: [' Troll', ''] })).toEqual({ blockedWords: ['troll'] });
  await refused(site.anyone.signUp({ name: 'Little Troll' }), 'NAME_OBSCENE');
  await refused(Cup.open(stored, [], { name: 'Shit cup' }), 'NAME_OBSCENE');

  await set({ signUpsOpen: false });
  expect(await site.anyone.query('signUpsOpen', {}, '')).toBe(false);
  await refused(site.anyone.signUp(), 'SIGN_UPS_CLOSED');
  await set({ signUpsOpen: true, filterNames: false });
  await refused(site.anyone.signUp({ name: 'Little Troll' }), 'NAME_OBSCENE');

  await Promise.all([set({ addWords: ['Ogre'] }), set({ addWords: ['goblin'] })]);
  expect((await set({ removeWords: ['TROLL '] })).blockedWords.sort()).toEqual(['goblin', 'ogre']);
  await site.anyone.signUp({ name: 'Little Troll' });
});

describe('on the default limits', () => {
  const limited = useSite({ ADMIN_TOKEN, RATE_LIMITS: 'on' });

  test('an address that guesses at the token is refused even the right one, and may still read', async () => {
    const look = (token) => limited.anyone.with({ token }).query('admin', {}, 'playersOnline');
    for (let tries = 0; tries < RATE_LIMITS.adminGuesses.points; tries += 1) {
      await look(ADMIN_TOKEN);
      await refused(look(`guess ${tries}`), 'NEEDS_ADMIN_TOKEN');
    }
    await refused(look(ADMIN_TOKEN), 'OVER_RATE');
    expect(await limited.anyone.with({ token: 'ended' }).query('adminEnabled', {}, '')).toBe(true);
  });
});
