import { once } from 'node:events';
import { createServer, globalAgent } from 'node:https';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_CLUBS, MAX_MEMBERS } from '@/lib/club/rules';
import { DEVICE_CODE_MS } from '@/lib/device-code';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/time';
import { ownCertificate } from '../support/certificate';
import { freshName } from '../support/client';
import { Club } from '../support/clubs';
import { expectTotalsToMatchGames } from '../support/expectations';
import { useSite } from '../support/site';
import { Cup } from '../support/tournaments';

const ADMIN_TOKEN = 'the operator of this site';
const GUESSES = 8;
const chat = createServer();
const chatHost = () => `localhost:${chat.address().port}`;
const site = useSite(async () => {
  await once(chat.listen(0, 'localhost').unref(), 'listening');
  const limits = { TRUST_PROXY: '1', LIMIT_CODE_GUESSES: `${GUESSES}`, LIMIT_DEVICE_GUESSES: `${GUESSES}` };
  return { ADMIN_TOKEN, CHAT_HOSTS: chatHost(), ...limits };
});
const operator = () => site.anyone.with({ token: ADMIN_TOKEN });
const refused = (call, reason) => expect(call).rejects.toMatchObject({ reason });
const names = ['Ann', 'Bob', 'Cat'];
const namesIn = async (client, { id }) =>
  (await client.query('game', { id }, 'players { name }')).players.map(({ name }) => name);

test("the table counts three games a day between two, by the club's clock, and nothing on the site", async () => {
  const [ann, bob, cat] = await site.players(3);
  const club = await Club.open([ann, bob, cat], { names, timeZone: ' pacific/auckland ' });
  const page = await cat.watch(
    'clubUpdated',
    { id: club.id },
    'members(hereNow: true) { nodes { name } } latestGames { id }',
  );
  const results = await cat.watch('gameFinished', { club: club.id }, 'game { id }');
  await expect.poll(page.latest).toEqual({ members: { nodes: [{ name: 'Cat' }] }, latestGames: [] });

  const games = [];
  for (const weapon of ['ROCK', 'ROCK', 'PAPER', 'ROCK']) games.push(await club.play(ann, bob, weapon));
  expect(await club.table()).toEqual(['1 Ann 5', '2 Bob 1']);
  expect(games[0].message).toContain('Ann');
  const ids = games.map(({ id }) => ({ id }));
  await expect.poll(() => results.values.map(({ game }) => game)).toEqual(ids);
  await expect.poll(() => page.latest().latestGames).toEqual(ids.toReversed());
  expect(await cat.everyNode('finishedGames', { club: club.id }, 'id')).toEqual(ids);

  // It is midnight in Auckland, and still the same day in UTC.
  site.advance(2 * HOUR);
  const rematch = await bob.act('rematch', games[0]);
  await bob.throw(rematch, 'PAPER');
  await ann.throw(rematch, 'ROCK');
  expect(await club.table('period: TODAY')).toEqual(['1 Bob 2', '2 Ann 0']);

  site.advance(31 * DAY);
  await club.play(cat, ann);
  expect(await club.table('period: THIS_MONTH')).toEqual(['1 Cat 2', '2 Ann 0']);
  expect(await club.table('period: THIS_MONTH, previous: true')).toEqual(['1 Ann 5', '2 Bob 3']);
  expect(await club.see('timeZone pastWinners { month member { name } }')).toEqual({
    timeZone: 'Pacific/Auckland',
    pastWinners: [{ month: '2030-01-01', member: { name: 'Ann' } }],
  });
  expect(await ann.record()).toEqual({ wins: 0, losses: 0, draws: 0 });
  await Promise.all([page, results].map(({ socket }) => socket.close()));
});

test('a guest goes by a name that a stranger has on the site, but not by one that the group has', async () => {
  const [stranger, host] = [await site.anyone.signUp({ name: 'Bill' }), await site.anyone.signUp()];
  const guests = await Promise.all(
    ['Bill', 'bill', 'BiII'].map((name) => site.anyone.signUp({ name, listed: false, orNumbered: true })),
  );
  for (const { name } of guests) expect(name).toMatch(/^bi.. \d{4,}$/i);
  const [guest, other] = guests;
  const club = await Club.open([host, guest], { names: ['Ann', ' Bill '] });
  const cup = await Cup.open(host, []);
  await cup.do(guest, 'joinTournament', { name: 'Will' });
  await cup.do(guest, 'joinTournament', { name: 'Bill' });
  for (const name of ['BILL', 'BiII']) {
    await refused(club.join(other, name), 'NAME_TAKEN_IN_GROUP');
    await refused(cup.do(other, 'joinTournament', { name }), 'NAME_TAKEN_IN_GROUP');
  }
  await refused(cup.do(other, 'joinTournament', { name: 'Admin' }), 'NAME_RESERVED');
  await cup.do(stranger, 'joinTournament');
  await cup.do(host, 'startTournament');
  const [{ game }] = (await cup.playStage(1, [guest, stranger])).matches.nodes;

  const NAMES = 'winnerName standings { nodes { name cheersForName } } matches { nodes { playerNames } }';
  const seen = (code = cup.code) => site.anyone.query('tournament', { code }, NAMES);
  const { winnerName, standings, matches } = await seen();
  expect([winnerName, standings.nodes[1]]).toEqual(['Bill', { name: 'Bill 2', cheersForName: 'Bill' }]);
  expect(matches.nodes[0].playerNames.toSorted()).toEqual(['Bill', 'Bill 2']);
  expect(await namesIn(host, game)).toEqual(matches.nodes[0].playerNames);
  expect(await namesIn(site.anyone, game)).toContain(guest.name);
  const again = await cup.do(host, 'playTournamentAgain');
  expect((await seen(again.code)).standings.nodes.map(({ name }) => name).toSorted()).toEqual([
    'Bill',
    'Bill 2',
  ]);

  await cup.do(host, 'removeEntrant', { name: 'bill 2' });
  const newName = freshName();
  await operator().mutate('adminRenameUser', { name: guest.name, newName }, 'id');
  expect((await namesIn(host, game)).toSorted()).toEqual(['[removed]', newName]);
  expect(JSON.stringify([await seen(), await club.see('members { nodes { name } }')])).not.toContain('Bill');
});

test('owners manage it, and the longest member takes over from the last', async () => {
  const [ann, bob, cat] = await site.players(3);
  const club = await Club.open([ann, bob, cat], { names });
  const [annId, bobId, catId] = await Promise.all([ann, bob, cat].map(club.userIdOf));
  const played = await club.play(cat, bob);
  const unfinished = await club.do(bob, 'newGame', { opponent: 'cat' });
  for (const [mutation, args, selection] of [
    ['renameClub', { name: 'Mine' }],
    ['renameMember', { userId: catId, name: 'Rat' }],
    ['removeMember', { userId: catId }],
    ['makeClubOwner', { userId: bobId }],
    ['replaceClubCode'],
    ['setClubChat'],
    ['deleteClub', {}, ''],
  ])
    await refused(club.do(bob, mutation, args, selection), 'NOT_AN_OWNER');
  await refused(club.do(ann, 'renameClub', { name: ' ' }), 'CLUB_NAME_LENGTH');
  await refused(club.do(ann, 'removeMember', { userId: annId }), 'OWNER_REMOVES_SELF');
  await club.do(ann, 'renameMember', { userId: catId, name: 'Kit' });
  expect([await namesIn(bob, played), await namesIn(bob, unfinished)]).toEqual([
    ['Kit', 'Bob'],
    ['Bob', 'Kit'],
  ]);

  const page = await cat.watch('clubUpdated', { id: club.id }, 'name');
  const quiet = await cat.watch('gameFinished', { club: club.id }, 'cursor');
  await expect.poll(page.latest).toEqual({ name: 'Office' });
  await club.do(ann, 'removeMember', { userId: catId });
  for (const { errors } of [page, quiet])
    await expect.poll(() => errors[0]?.extensions.reason).toBe('NO_SUCH_CLUB');
  expect([(await bob.see(unfinished)).status, await club.table()]).toEqual(['CANCELLED', ['1 Bob 0']]);
  await refused(bob.act('rematch', played), 'NOT_A_MEMBER');
  await refused(club.join(cat), 'REMOVED_FROM_CLUB');
  const { code } = await club.do(ann, 'replaceClubCode', {}, 'code');
  await refused(club.join(cat), 'NO_SUCH_INVITATION');
  club.code = code.toLowerCase();
  await club.join(cat, 'Cathy');
  expect([await club.table(), await namesIn(bob, played)]).toEqual([
    ['1 Cathy 2', '2 Bob 0'],
    ['Cathy', 'Bob'],
  ]);

  await ann.mutate('deleteAccount', {}, '');
  expect(await club.see('members { nodes { name isOwner } }', cat)).toEqual({
    members: {
      nodes: [
        { name: 'Bob', isOwner: true },
        { name: 'Cathy', isOwner: false },
      ],
    },
  });
  await club.do(bob, 'makeClubOwner', { userId: catId });
  await club.do(cat, 'deleteClub', {}, '');
  await refused(bob.see(played), 'NO_SUCH_GAME');
  expect(await bob.query('viewer', {}, 'clubs { id }')).toEqual({ clubs: [] });
});

test("a club's tournament is announced, counts in its table, and is for those who are still members", async () => {
  const [ann, bob, cat, stranger] = await site.players(4);
  const club = await Club.open([ann, bob, cat], { names });
  const news = await cat.watch('clubTournamentsUpdated', {}, 'code listed hostName club { name }');
  await expect.poll(news.latest).toEqual([]);
  const cup = await Cup.open(bob, [ann], { club: club.id, listed: true });
  await expect
    .poll(news.latest)
    .toEqual([{ code: cup.code, listed: false, hostName: 'Bob', club: { name: 'Office' } }]);
  await refused(cup.do(stranger, 'joinTournament'), 'NO_SUCH_TOURNAMENT');
  await cup.do(cat, 'joinTournament', { name: 'Someone' });
  await cup.do(bob, 'startTournament');
  await cup.playStage(1, [cat, ann]);
  await expect.poll(news.latest).toEqual([]);
  expect(await club.table()).toEqual(['1 Cat 2', '2 Ann 0']);

  await club.do(cat, 'leaveClub', {}, '');
  const again = await cup.do(bob, 'playTournamentAgain');
  expect(
    await club.see(
      'tournaments(finished: true) { nodes { winnerName } } open: tournaments(finished: false) { nodes { code entrantCount } }',
    ),
  ).toEqual({
    tournaments: { nodes: [{ winnerName: 'Cat' }] },
    open: { nodes: [{ code: again.code, entrantCount: 1 }] },
  });
  const watching = await ann.watch('tournamentUpdated', { code: again.code }, 'entrantCount');
  await expect.poll(watching.latest).toEqual({ entrantCount: 1 });
  await club.do(ann, 'leaveClub', {}, '');
  await expect.poll(() => watching.errors[0]?.extensions.reason).toBe('NO_SUCH_CLUB');
  await club.do(bob, 'leaveClub', {}, '');
  expect(await operator().query('tournament', { code: again.code }, 'status name')).toEqual({
    status: 'CANCELLED',
    name: '[removed]',
  });
});

test('export, suspension, voiding, deletion and the operator reach into clubs', async () => {
  const [ann, bob, cat] = await site.players(3);
  const club = await Club.open([ann, bob, cat], { name: 'Chess room', names: ['Ann', 'Bob', 'Zelda'] });
  await club.play(ann, bob);
  const cup = await Cup.start(ann, [bob, cat], { club: club.id });
  const [{ game }] = (await cup.playStage(1, [cat, bob])).matches.nodes;
  const exported = await (await cat.fetch('/account/export')).json();
  expect(exported).toMatchObject({
    clubs: [{ name: 'Chess room', myName: 'Zelda', isOwner: false }],
    games: [{ id: game.id, clubId: club.id }],
    tournaments: [{ myName: 'Zelda', clubId: club.id }],
  });

  const page = await bob.watch('clubUpdated', { id: club.id }, 'me { isOwner } table { nodes { points } }');
  const shown = () => [page.latest()?.me.isOwner, page.latest()?.table.nodes.map(({ points }) => points)];
  await expect.poll(shown).toEqual([false, [2, 2, 0]]);
  await operator().mutate('adminSuspendUser', { name: ann.name }, 'id');
  await expect.poll(shown).toEqual([true, [2, 0]]);
  await operator().mutate('adminSuspendUser', { name: ann.name, suspended: false }, 'id');
  await expect.poll(shown).toEqual([true, [2, 2, 0]]);
  expect(await operator().mutate('adminVoidGames', { name: ann.name }, '')).toBe(1);
  await expect.poll(shown).toEqual([true, [2, 0]]);
  await cat.mutate('deleteAccount', {}, '');
  expect(await club.table()).toEqual(['1 Bob 0']);
  const stored = await site.sql(
    'SELECT name FROM entrants UNION SELECT name FROM members UNION SELECT unnest(group_names) FROM games',
  );
  expect(stored).not.toContainEqual({ name: 'Zelda' });

  const live = await club.do(bob, 'newLiveGame');
  expect((await ann.mutate('joinGame', { gameId: live.id }, 'players { name }')).players).toEqual([
    { name: 'Bob' },
    { name: 'Ann' },
  ]);
  const { clubs } = await operator().query(
    'admin',
    {},
    'clubs { nodes { id name memberCount owners { name } } }',
  );
  expect(clubs.nodes).toContainEqual({
    id: club.id,
    name: 'Chess room',
    memberCount: 2,
    owners: [{ name: ann.name }, { name: bob.name }],
  });
  await refused(club.do(ann, 'adminCloseClub', {}, ''), 'NOT_THE_OPERATOR');
  await club.do(operator(), 'adminCloseClub', {}, '');
  await refused(club.see('id'), 'NO_SUCH_CLUB');
  expect(await site.sql('SELECT status FROM games WHERE id = $1', [live.id])).toEqual([
    { status: 'CANCELLED' },
  ]);
  await expectTotalsToMatchGames((text) => site.sql(text));
});

test('there are limits on members, on clubs and on guessing codes', async () => {
  const [ann, bob] = await site.players(2);
  const club = await Club.open([ann]);
  for (let made = 1; made < MAX_CLUBS; made += 1) await Club.open([ann]);
  await refused(Club.open([ann]), 'TOO_MANY_CLUBS');
  await refused(Club.open([bob], { timeZone: 'BST' }), 'UNKNOWN_TIME_ZONE');
  await site.sql(
    `WITH crowd AS (
       INSERT INTO users (name, name_key, search_key, created_at, weapon_tally, rating, rating_deviation, rating_volatility)
       SELECT n, n, n, now(), '{}', 0, 0, 0 FROM generate_series(2, ${MAX_MEMBERS}) AS n RETURNING id, name
     ) INSERT INTO members (club_id, user_id, name, name_key, is_owner, joined_at) SELECT $1, id, name, name, false, now() FROM crowd`,
    [club.id],
  );
  await refused(club.join(bob), 'CLUB_FULL');

  const guesser = site.anyone.with({ headers: { 'x-forwarded-for': '203.0.113.7' } });
  for (const [field, code, selection, reason] of [
    ['clubInvitation', club.code, 'clubName', 'NO_SUCH_INVITATION'],
    ['deviceCodeUser', await ann.mutate('createDeviceCode', {}, ''), 'name', 'DEAD_DEVICE_CODE'],
  ]) {
    const guess = (typed) => guesser.query(field, { code: typed }, selection);
    for (let made = 0; made < GUESSES; made += 1) await refused(guess('wrong'), reason);
    expect(await guess(code)).toBeTruthy();
    for (const typed of ['wrong', code]) await refused(guess(typed), 'OVER_RATE');
  }
});

test('a device code signs in once, within ten minutes, until its owner signs out elsewhere', async () => {
  const [ann] = await site.players(1);
  const newCode = () => ann.mutate('createDeviceCode', {}, '');
  const use = (code) => site.anyone.mutate('signInWithCode', { code }, 'token user { name }');
  const [replaced, code] = [await newCode(), await newCode()];
  await refused(use(replaced), 'DEAD_DEVICE_CODE');
  site.advance(DEVICE_CODE_MS - SECOND);
  const tries = await Promise.allSettled([use(code), use(` ${code.toLowerCase().replace(/.../g, '$& ')}`)]);
  const sessions = tries.flatMap(({ value }) => value ?? []);
  expect(sessions).toMatchObject([{ user: { name: ann.name } }]);
  const expired = await newCode();
  site.advance(DEVICE_CODE_MS);
  await refused(use(expired), 'DEAD_DEVICE_CODE');

  const phone = ann.with({ token: sessions[0].token });
  const [socket, ...codes] = [
    await phone.connect(),
    await newCode(),
    await phone.mutate('createDeviceCode', {}, ''),
  ];
  const program = ann.with(await ann.mutate('createApiToken', { label: 'bot' }, 'token'));
  await refused(program.mutate('createDeviceCode', {}, ''), 'NEEDS_SESSION');
  expect(await ann.mutate('signOutElsewhere', {}, '')).toBe(1);
  await socket.closed;
  for (const unused of codes) await refused(use(unused), 'DEAD_DEVICE_CODE');
  const viewers = await Promise.all(
    [ann, program, phone].map((client) => client.query('viewer', {}, 'hasPassword')),
  );
  expect(viewers.map(Boolean)).toEqual([true, true, false]);
});

test('news goes to the chat with names that do nothing, is tried again, and follows no redirect', async () => {
  const { key, cert } = ownCertificate();
  chat.setSecureContext({ key, cert });
  globalAgent.options.ca = cert;
  onTestFinished(() => void delete globalAgent.options.ca);
  const [posts, answers] = [[], []];
  chat.on('request', async (request, response) => {
    posts.push({ path: request.url, ...(await json(request)) });
    const [status, headers, body] = answers.shift() ?? [200, {}, 'ok'];
    response.writeHead(status, headers).end(body);
  });
  const [ann, bob] = await site.players(2);
  const club = await Club.open([ann, bob], { name: '<!channel> @everyone', names: ['evil.example', 'Bob'] });
  const setChat = (url) => club.do(ann, 'setClubChat', { url });
  const status = async (client) => (await club.see('chat { host lastFailure stopped }', client)).chat;
  const waiting = () => site.sql('SELECT FROM chat_posts WHERE due_at <= $1', [site.now]);
  const nextPost = async (ms = SECOND) => {
    site.advance(ms);
    await expect.poll(waiting).toEqual([]);
    return posts.at(-1);
  };

  for (const start of [
    'http://HOST',
    'https://user@HOST',
    'https://HOST@localhost',
    'https://localhost',
    'HOST',
  ])
    await refused(setChat(`${start.replace('HOST', chatHost())}/services/secret`), 'CHAT_URL_REFUSED');
  answers.push([429, { 'retry-after': '30' }, 'rate_limited']);
  await setChat(` https://${chatHost()}/services/secret\n`);
  await expect.poll(status).toEqual({ host: chatHost(), lastFailure: '429 rate_limited', stopped: false });
  expect(await status(bob)).toBeNull();
  expect(await site.sql('SELECT free_at FROM chats')).toEqual([
    { freeAt: new Date(+site.now + 30 * SECOND) },
  ]);
  expect(await nextPost(30 * SECOND)).toEqual(posts[0]);
  expect(posts[1].text).toContain('＜!channel＞ ＠everyone');
  await expect.poll(async () => (await status()).lastFailure).toBeNull();

  await setChat(`https://${chatHost()}/api/webhooks/1/secret`);
  expect(await nextPost()).toMatchObject({
    path: '/api/v10/webhooks/1/secret?wait=true',
    flags: 4,
    allowed_mentions: { parse: [] },
  });
  const startsAt = new Date(+site.now + HOUR);
  const cup = await Cup.open(ann, [ann, bob], {
    club: club.id,
    name: '[Win](https://evil.example)',
    startsAt,
  });
  const { content: coming } = await nextPost();
  expect(coming.split('\n')).toEqual([
    expect.stringContaining('［Win］(https：／／evil․example)'),
    `${site.url}/t/${cup.code}`,
  ]);
  expect([(await nextPost(50 * MINUTE)).content, posts.length]).toEqual([coming, 5]);
  await cup.do(ann, 'startTournament');
  await cup.playStage(1, [ann, bob]);
  expect((await nextPost()).content).toContain('evil․example wins');
  expect((await nextPost(DAY)).content).toMatch(/1 game.*evil․example.*Bob/);

  answers.push([307, { location: `https://${chatHost()}/elsewhere` }]);
  await Cup.open(ann, [], { club: club.id });
  await nextPost();
  await expect.poll(status).toMatchObject({ lastFailure: '307 Temporary Redirect', stopped: true });
  expect(posts).toHaveLength(8);
  expect(JSON.stringify([site.logs, await (await ann.fetch('/account/export')).json()])).not.toContain(
    'secret',
  );
  await setChat(null);
  expect(await status()).toBeNull();
});
