import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { LEAGUE_SIZE, MAX_BOTS, MAX_STALLS } from '@/lib/bots/limits';
import { freshName, GAME } from '../support/client';
import { eventually, expectTotalsToMatchGames } from '../support/expectations';
import { useSite } from '../support/site';
import { Cup } from '../support/tournaments';

const ADMIN_TOKEN = 'the token of the operator';
const site = useSite({ ADMIN_TOKEN });
const operator = () => site.anyone.with({ token: ADMIN_TOKEN });

const BOT = `user { name } authorName club { id } version source inLeague played pending rank meanNet worstNet
  lastStop { reason round line } results(first: 100) { nodes { opponent { name } won lost tied fault stopped opponentStopped } }`;

const always = (weapon) => `function choose() { return '${weapon}' }`;
const refused = (call, reason, values) => expect(call).rejects.toMatchObject({ reason, ...values });
const see = (client, name) => client.query('hostedBot', { name }, BOT);

async function publish(author, source, args) {
  return (await author.mutate('publishBot', { name: freshName('bot'), source, ...args }, BOT)).user.name;
}

async function settled(client, club) {
  await eventually(async () => (await site.sql('SELECT FROM bot_matches WHERE net IS NULL')).length === 0);
  return client.everyNode('botLeague', { club }, 'user { name } rank played pending authorName');
}

async function sitDown(player, opponent) {
  const { id } = await player.mutate('newLiveGame', { opponent, totalRounds: 20, roundSeconds: 60 });
  return player.mutate('ready', { gameId: id }, `${GAME} friendly seal`);
}

/** Bots that are never run, and so lose every round at no cost. They have not played each other. */
function addIdleBots(authorName, count) {
  return site.sql(
    `WITH players AS (
       INSERT INTO users (kind, name, is_bot, created_at, rating, rating_deviation, rating_volatility)
       SELECT 'HOSTED', 'Idle ' || n, true, now(), 1500, 350, 0.06 FROM generate_series(1, $2) AS n RETURNING id
     )
     INSERT INTO hosted_bots
     SELECT players.id, users.id, true, null, 1, now(), '', false, players.id, 'PLACED', 0, 0, 0, 0, 0, ${MAX_STALLS}
     FROM players, users WHERE users.name = $1`,
    [authorName, count],
  );
}

test('the league plays each version against the rest and the house, and a fault loses what remains', async () => {
  const [ann, bob] = await site.players(2);
  const paper = await publish(ann, always('paper'), { open: true });
  const fussy = await publish(
    bob,
    `\ufefffunction choose(history) {\r\n if (history.length === 100 && history.every((round) => round.theirs === 'PAPER'))\r  throw new Error('Bored');\r\n return 'ROCK' }`,
  );
  expect(await settled(site.anyone)).toMatchObject([
    { user: { name: paper }, rank: 1, played: 6, pending: 0 },
    { user: { name: fussy }, rank: 2, played: 6, pending: 0 },
  ]);
  const { pageInfo } = await site.anyone.query('botLeague', { first: 1 }, 'pageInfo { endCursor }');
  const rest = await site.anyone.everyNode('botLeague', { after: pageInfo.endCursor }, 'rank');
  expect(rest).toEqual([{ rank: 2 }]);
  const seen = await see(bob, ` ${fussy.toUpperCase()}`);
  const nets = seen.results.nodes.map(({ won, lost }) => won - lost);
  expect(seen.meanNet).toBeCloseTo(nets.reduce((sum, net) => sum + net) / 6);
  expect(seen.worstNet).toBe(-1000);
  expect(seen.results.nodes[0]).toMatchObject({ opponent: { name: paper }, lost: 1000, stopped: true });
  expect(seen.results.nodes[0].fault).toMatch(/^Round 101, line 3: .*Bored/);

  const toStranger = await see(ann, fussy);
  expect([toStranger.source, toStranger.results.nodes[0].fault]).toEqual([null, null]);
  const opened = await see(site.anyone, paper);
  expect(opened.source).toBe(always('paper'));
  expect(opened.results.nodes.at(-1)).toMatchObject({ won: 1000, stopped: false, opponentStopped: true });

  await refused(publish(bob, 'function choose() {\n oops() }', { name: fussy }), 'BOT_THREW', {
    code: 'BAD_USER_INPUT',
    line: 2,
  });
  await publish(bob, seen.source, { name: fussy });
  expect(await see(bob, fussy)).toEqual(seen);
  await publish(bob, always('scissors'), { name: fussy });
  await settled(bob);
  expect(await see(ann, paper)).toMatchObject({ played: 6, worstNet: -1000 });

  await refused(publish(ann, always('rock'), { name: fussy }), 'BOT_NAME_TAKEN');
  await refused(ann.mutate('deleteBot', { name: fussy }, null), 'NOT_THE_AUTHOR');
  await bob.mutate('deleteBot', { name: fussy }, null);
  await refused(see(bob, fussy), 'NO_SUCH_BOT');
  expect((await see(ann, paper)).played).toBe(5);
  await ann.mutate('deleteBot', { name: paper }, null);
});

test('a bot keeps its variables and version through a restart, and gives up at a fault', async () => {
  const [ann, bob] = await site.players(2);
  const name = await publish(
    ann,
    `let calls = 0;
     function choose(history) {
       if (history.length === 4 && history.every((round) => round.theirs === 'ROCK')) return 'lizard';
       return ['ROCK', 'PAPER', 'SCISSORS'][calls++ % 3];
     }`,
  );
  let game = await sitDown(bob, name);
  expect(game).toMatchObject({ friendly: true, seal: expect.any(String) });
  await bob.throw(game, 'ROCK');
  await publish(ann, always('scissors'), { name });
  await site.stop();
  await site.start();
  for (const round of [2, 3, 4]) game = await bob.throw(game, 'ROCK', round);
  expect(game.rounds.map(({ weapons }) => weapons[1])).toEqual(['ROCK', 'PAPER', 'SCISSORS', 'ROCK']);
  expect(game).toMatchObject({ endReason: 'RESIGNED', winner: { name: bob.name } });

  const slow = await bob.mutate('newGame', { opponent: name, totalRounds: 2 });
  await bob.throw(slow, 'PAPER');
  expect((await bob.throw(slow, 'PAPER')).winner).toEqual({ name });

  const quitter = await publish(
    ann,
    `function choose(history) { return history[0]?.theirs === 'SCISSORS' && history[1]?.theirs === 'SCISSORS' && history[2]?.theirs === 'SCISSORS' ? 0 : 'paper' }`,
  );
  const cup = await Cup.open(bob, [], { scoreLimit: 5 });
  await refused(cup.do(bob, 'enterBot', { name }), 'NOT_THE_AUTHOR');
  await cup.do(ann, 'enterBot', { name });
  expect((await cup.do(ann, 'withdrawBot', { name })).entrantCount).toBe(0);
  for (const bot of [name, quitter]) await cup.do(ann, 'enterBot', { name: bot });
  await cup.do(bob, 'startTournament');
  expect(await eventually(async () => (await cup.see()).winner)).toEqual({ name });
  expect((await see(ann, quitter)).lastStop).toEqual({ reason: 'BOT_BAD_WEAPON', round: 4, line: null });
  for (const bot of [name, quitter]) await ann.mutate('deleteBot', { name: bot }, null);
});

test("a club's league is its own, and tells a stranger nothing", async () => {
  const [teacher, pupil, classmate, stranger] = await site.players(4);
  const { id: club, code } = await teacher.mutate('newClub', { name: 'Class' }, 'id code');
  await pupil.mutate('joinClub', { code, name: 'Anna' }, 'id');
  await classmate.mutate('joinClub', { code }, 'id');
  const name = await publish(pupil, always('rock'), { club });
  await publish(pupil, always('paper'), { name });
  expect(await settled(teacher, club)).toMatchObject([{ user: { name }, authorName: 'Anna', played: 5 }]);
  expect(await settled(teacher)).toEqual([]);
  expect((await see(teacher, name)).source).toBe(always('paper'));
  expect(await see(classmate, name)).toMatchObject({ source: null, club: { id: club } });

  await refused(see(stranger, name), 'NO_SUCH_BOT');
  await refused(settled(stranger, club), 'NO_SUCH_CLUB');
  await refused(publish(stranger, always('rock'), { club }), 'NO_SUCH_CLUB');
  await refused(sitDown(stranger, name), 'NO_SUCH_USER');
  await refused(stranger.mutate('deleteBot', { name }, null), 'NO_SUCH_BOT');
  expect(await stranger.everyNode('searchUsers', { prefix: name }, 'rank')).toEqual([]);
  const game = await sitDown(classmate, name);

  await refused(pupil.mutate('setBotEntries', { club, open: false }, 'id'), 'NOT_AN_OWNER');
  expect(await teacher.mutate('setBotEntries', { club, open: false }, 'botEntriesOpen')).toEqual({
    botEntriesOpen: false,
  });
  await refused(publish(pupil, always('rock'), { name }), 'BOT_ENTRIES_CLOSED');

  await pupil.mutate('leaveClub', { club }, null);
  await refused(see(teacher, name), 'NO_SUCH_BOT');
  expect((await classmate.see(game)).status).not.toBe('ACTIVE');
  expect(await see(pupil, name)).toMatchObject({ club: null, inLeague: false, source: always('paper') });
  await teacher.mutate('deleteClub', { club }, null);
  await pupil.mutate('deleteBot', { name }, null);
});

test('suspension, the switch, export and deletion cover bots', async () => {
  const [ann, bob] = await site.players(2);
  const name = await publish(ann, always('rock'));
  await settled(bob);
  const placed = await see(bob, name);
  const game = await sitDown(bob, name);

  await operator().mutate('adminSuspendUser', { name: ann.name }, 'id');
  expect([await settled(bob), (await bob.see(game)).status]).toEqual([[], 'CANCELLED']);
  await refused(sitDown(bob, name), 'OPPONENT_SUSPENDED');
  await operator().mutate('adminSuspendUser', { name: ann.name, suspended: false }, 'id');
  await settled(bob);
  expect(await see(bob, name)).toEqual(placed);

  await operator().mutate('adminSetPolicy', { hostsBots: false }, 'hostsBots');
  await refused(publish(ann, always('paper')), 'BOT_HOSTING_OFF');
  await refused(sitDown(bob, name), 'BOT_HOSTING_OFF');
  await operator().mutate('adminSetPolicy', { hostsBots: true }, 'hostsBots');
  await refused(operator().mutate('adminResetLink', { name }, null), 'BOT_HAS_NO_SIGN_IN');

  expect((await (await ann.fetch('/account/export')).json()).bots).toMatchObject([
    { name, source: always('rock') },
  ]);
  await ann.mutate('deleteAccount', {}, null);
  expect(await site.sql('SELECT FROM hosted_bots UNION ALL SELECT FROM bot_matches')).toEqual([]);
  expect((await site.anyone.signUp({ name })).name).toBe(name);
  await expectTotalsToMatchGames((text) => site.sql(text));
});

describe('limits', () => {
  test('a source must be text of a bounded size', async () => {
    const [ann] = await site.players(1);
    await refused(publish(ann, `//${'é'.repeat(25_000)}`), 'BOT_SOURCE_TOO_LONG');
    await refused(publish(ann, '\0'), 'BOT_SOURCE_NOT_TEXT');
  });

  test('an author has ten bots, and the site keeps its best hundred', async () => {
    const [ann, bob] = await site.players(2);
    await addIdleBots(ann.name, MAX_BOTS);
    await refused(publish(ann, always('rock')), 'TOO_MANY_BOTS');
    await addIdleBots(ann.name, LEAGUE_SIZE - MAX_BOTS);
    const name = await publish(bob, always('rock'));
    const table = await settled(bob);
    expect(table[0]).toMatchObject({ user: { name }, played: LEAGUE_SIZE - 1 + 5 });
    expect(table.map(({ rank }) => rank)).toEqual([1, ...range(LEAGUE_SIZE - 1).map(() => 2)]);
  });
});
