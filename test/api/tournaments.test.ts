import { range, sumBy } from 'es-toolkit';
import { parse } from 'graphql';
import { costOf } from '@/graphql/guards/cost';
import { createSchema } from '@/graphql/schema';
import { ALWAYS_OPEN, PAGE_DOCUMENTS } from '../support/page-documents';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '@/lib/time';
import { ARENA_REST_MS, ENTRANTS, MAX_HOSTED_TOURNAMENTS, STAGE_PAUSE_MS } from '@/lib/tournament/limits';
import { DEFAULT_ALLOWANCES, RATE_LIMITS } from '@/lib/allowances';
import { eventually, expectTotalsToMatchGames } from '../support/expectations';
import { useSite } from '../support/site';
import { Cup } from '../support/tournaments';

const site = useSite();
const refused = (call, reason) => expect(call).rejects.toMatchObject({ reason });
const namesIn = ({ standings }) => standings.nodes.map(({ user }) => user.name);

/** Saves the wait for the next sweep. */
function passTime(ms) {
  site.advance(ms);
  return site.node.services.director.sweep();
}

test('a knockout of five runs to its champion, with everyone who goes out cheering for the winner', async () => {
  const [host, ...players] = await site.players(6);
  const cup = await Cup.start(host, players);
  const watching = await site.anyone.watch('tournamentUpdated', { code: cup.code }, 'status winner { name }');

  const stage = await site.anyone.watch(
    'stageUpdated',
    { code: cup.code },
    'stage scores cheers players { name }',
  );
  await refused(players[0].mutate('cheer', { code: cup.code }, ''), 'NOT_A_FAN');

  for (const number of [1, 2]) {
    await cup.playStage(number, players);
    await passTime(STAGE_PAUSE_MS);
  }
  const fan = players[4];
  const seen = await fan.query(
    'tournament',
    { code: cup.code },
    'me { cheersFor { name } } myMatch { stage }',
  );
  expect(seen.myMatch.stage).toBe(3);
  await fan.mutate('cheer', { code: cup.code }, '');
  await eventually(() => stage.latest()?.[0].stage === 3);
  const cheers = stage.latest()[0].players.map(({ name }) => Number(name === seen.me.cheersFor.name));
  await expect.poll(stage.latest).toMatchObject([{ scores: null, cheers }]);
  await cup.playStage(3, players);
  await expect.poll(() => stage.latest()[0].scores?.toSorted()).toEqual([0, 1]);

  await expect.poll(watching.latest).toEqual({ status: 'FINISHED', winner: { name: players[0].name } });
  const { standings, matches } = await cup.see();
  expect(standings.nodes.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5]);
  expect(matches.nodes.filter(({ outcome }) => outcome === 'BYE').map(({ stage }) => stage)).toEqual([
    1, 1, 1,
  ]);
  expect((await cup.see(players[0])).me).toMatchObject({ fans: 4, out: false });
  expect((await cup.see(players[4])).me).toMatchObject({ out: true, cheersFor: { name: players[0].name } });
  expect(await players[4].record()).toEqual({ wins: 0, losses: 1, draws: 0 });
  await expectTotalsToMatchGames((text) => site.sql(text));

  const exported = async (player) => (await (await player.fetch('/account/export')).json()).tournaments;
  expect(await exported(host)).toMatchObject([{ code: cup.code, name: 'Cup', hosted: true, result: null }]);
  expect(await exported(players[0])).toMatchObject([{ hosted: false, result: { rank: 1, losses: 0 } }]);
});

test('a friendly round robin ranks by points, and Play again brings along those who stayed or came late', async () => {
  const players = await site.players(3);
  const cup = await Cup.start(players[0], players, { format: 'ROUND_ROBIN', friendly: true });
  await refused(cup.do(players[0], 'playTournamentAgain'), 'TOURNAMENT_NOT_FINISHED');
  const [latecomer] = await site.players(1);
  expect(await cup.do(latecomer, 'joinTournament')).toMatchObject({ entrantCount: 3, me: { late: true } });
  for (const stage of [1, 2, 3]) {
    await cup.playStage(stage, players);
    await passTime(STAGE_PAUSE_MS);
  }
  expect(namesIn(await cup.see())).toEqual(players.map(({ name }) => name));
  expect(await players[0].record()).toEqual({ wins: 0, losses: 0, draws: 0 });

  await players[2].mutate('deleteAccount', {}, '');
  const again = await cup.do(players[0], 'playTournamentAgain', { format: 'ARENA' });
  expect(again).toMatchObject({ status: 'OPEN', entrantCount: 3, remainingMs: 10 * MINUTE });
  expect((await cup.do(players[0], 'playTournamentAgain')).code).toBe(again.code);
  expect((await cup.see(players[1])).nextCode).toBe(again.code);
  const { tournaments } = await players[1].query('viewer', {}, 'tournaments { code }');
  expect(tournaments).toEqual([{ code: again.code }, { code: cup.code }]);
});

test('a code is taken as people type it, and each refusal has its reason', async () => {
  const [host, ann, bob] = await site.players(3);
  const cup = await Cup.open(host, [ann, ann], { name: "  <b>Zoë's</b> 🎉 " });
  const typed = ` ${cup.code.slice(0, 3)} - ${cup.code.slice(3)} `.toLowerCase();
  expect(await bob.query('tournament', { code: typed }, 'name entrantCount')).toEqual({
    name: "<b>Zoë's</b> 🎉",
    entrantCount: 1,
  });
  await refused(bob.mutate('joinTournament', { code: 'nope' }, 'code'), 'NO_SUCH_TOURNAMENT');
  await refused(cup.do(ann, 'startTournament'), 'NOT_THE_HOST');
  await refused(cup.do(host, 'startTournament'), 'TOO_FEW_ENTRANTS');
  await refused(cup.do(host, 'addHouseEntrant', { name: bob.name }), 'NOT_A_HOUSE_PLAYER');
  await refused(Cup.open(host, [], { totalRounds: 5 }), 'TWO_LENGTHS');
  await refused(Cup.open(host, [], { showUpSeconds: 4 }), 'OUT_OF_RANGE');
  await refused(Cup.open(host, [], { minutes: 5 }), 'MINUTES_WITHOUT_CLOCK');
  await refused(Cup.open(host, [], { format: 'ARENA', minutes: 121 }), 'OUT_OF_RANGE');
  await refused(Cup.open(host, [], { startsAt: '2020-01-01T00:00:00Z' }), 'BAD_START_TIME');
  await refused(cup.do(host, 'pauseTournament'), 'TOURNAMENT_NOT_BEGUN');

  await cup.do(host, 'joinTournament');
  const { myGame } = await cup.do(host, 'startTournament');
  await refused(cup.do(host, 'addHouseEntrant', { name: '@Rocky' }), 'TOURNAMENT_BEGUN');
  await refused(cup.do(host, 'endTournament'), 'NOT_AN_ARENA');
  await refused(cup.do(ann, 'takeBreak'), 'NOT_AN_ARENA');
  await refused(cup.do(bob, 'takeBreak'), 'NOT_PLAYING');
  await refused(cup.do(ann, 'pauseTournament'), 'NOT_THE_HOST');
  await refused(ann.act('cancelGame', myGame), 'MATCH_CANNOT_BE_CANCELLED');
  await cup.do(host, 'cancelTournament');
  expect(await ann.see(myGame)).toMatchObject({ status: 'CANCELLED' });
  await refused(ann.act('rematch', myGame), 'MATCH_HAS_NO_REMATCH');

  for (let made = 0; made < MAX_HOSTED_TOURNAMENTS; made += 1) await Cup.open(host, []);
  await refused(Cup.open(host, []), 'TOO_MANY_TOURNAMENTS');
});

describe('showing up', () => {
  async function pair(settings) {
    const [ann, bob] = await site.players(2);
    const cup = await Cup.start(ann, [ann, bob], settings);
    return { ann, bob, cup, game: (await cup.see(ann)).myGame };
  }

  test('once is enough: play starts at the deadline though the two were never ready together', async () => {
    const { ann, bob, game } = await pair();
    await ann.act('ready', game);
    await ann.act('unready', game);
    site.advance(SECOND);
    await bob.act('ready', game);
    site.advance(29 * SECOND);
    await expect.poll(() => ann.see(game)).toMatchObject({ status: 'ACTIVE' });
  });

  test('alone is a walkover, which touches no record', async () => {
    const { ann, cup, game } = await pair();
    await ann.act('ready', game);
    site.advance(30 * SECOND);
    const { matches, winner } = await cup.settled();
    expect(matches.nodes).toMatchObject([
      { outcome: 'WALKOVER', game: { status: 'CANCELLED', endReason: 'ABANDONED' } },
    ]);
    expect(winner.name).toBe(ann.name);
    expect(await ann.record()).toEqual({ wins: 0, losses: 0, draws: 0 });
  });

  test('has its time afresh after an outage, and two absentees pause it until they are back', async () => {
    const { ann, bob, cup, game } = await pair();
    await site.stop();
    site.advance(30 * SECOND);
    await site.start();
    await expect
      .poll(() => ann.query('game', game, 'status showUpMs'))
      .toEqual({ status: 'WAITING', showUpMs: 30_000 });
    site.advance(30 * SECOND);
    await expect.poll(() => cup.see(ann)).toMatchObject({ pausedBy: 'ABSENCE', me: { resting: true } });
    expect(await cup.do(ann, 'takeBreak', { resting: false })).toMatchObject({
      awaitedCount: 1,
      myGame: null,
    });
    const { pausedBy, myGame } = await cup.do(bob, 'takeBreak', { resting: false });
    expect(pausedBy).toBeNull();
    expect(await ann.see(myGame)).toMatchObject({ status: 'WAITING' });
  });

  test('and then leaving is a resignation, as is deleting the account', async () => {
    for (const leave of [
      (cup, bob) => cup.do(bob, 'leaveTournament'),
      (_, bob) => bob.mutate('deleteAccount', {}, ''),
    ]) {
      const { ann, bob, cup, game } = await pair();
      for (const player of [ann, bob]) await player.act('ready', game);
      await leave(cup, bob);
      expect(await ann.see(game)).toMatchObject({ endReason: 'RESIGNED', winner: { name: ann.name } });
      expect((await cup.see()).winner.name).toBe(ann.name);
    }
  });
});

test('whoever is removed cannot come back, and after the start forfeits and is not named', async () => {
  const [host, early, late] = await site.players(3);
  const cup = await Cup.open(host, [host, early, late]);
  await cup.do(host, 'removeEntrant', { name: early.name.toUpperCase() });
  await refused(cup.do(early, 'joinTournament'), 'REMOVED_FROM_TOURNAMENT');
  expect(await cup.see(early)).toMatchObject({ amRemoved: true, me: null, entrantCount: 2 });

  await cup.do(host, 'startTournament');
  const after = await cup.do(host, 'removeEntrant', { name: late.name });
  expect(after).toMatchObject({ status: 'FINISHED', matches: { nodes: [{ outcome: 'WALKOVER' }] } });
  expect(namesIn(after)).toEqual([host.name, '[removed]']);
  const games = await host.query(
    'tournament',
    { code: cup.code },
    'matches { nodes { game { players { user { name } } } } }',
  );
  const own = await host.query(
    'game',
    { id: after.matches.nodes[0].game.id },
    'message players { user { name } }',
  );
  expect(JSON.stringify([after, games, own])).not.toContain(late.name);
});

test.each([
  [{ friendly: true }, 'NO_SUCH_GAME'],
  [{ friendly: false }, { tournament: null }],
  [{ friendly: true, listed: true }, { tournament: { name: 'Cup' } }],
])('of a game in a tournament with %j, a stranger gets %j', async (settings, expected) => {
  const [host, ann, bob, stranger] = await site.players(4);
  const cup = await Cup.start(host, [ann, bob], settings);
  const { myGame } = await cup.see(ann);
  const look = (client, code) =>
    client.query('game', { ...myGame, code }, 'tournament { name }').catch(({ reason }) => reason);
  expect(await look(stranger)).toEqual(expected);
  for (const seen of [await look(host), await look(stranger, cup.code)])
    expect(seen).toEqual({ tournament: { name: 'Cup' } });
  await cup.do(host, 'cancelTournament');
});

test('house players play a round robin of long matches by themselves', async () => {
  const [host] = await site.players(1);
  const cup = await Cup.open(host, [], { format: 'ROUND_ROBIN', scoreLimit: null, totalRounds: 30 });
  for (const name of ['@rocky', '@Mind reader']) await cup.do(host, 'addHouseEntrant', { name });
  await cup.do(host, 'startTournament');
  expect(await cup.settled()).toMatchObject({ status: 'FINISHED', winner: { name: '@Mind reader' } });
});

test('one with a starting time waits for it, and then for enough entrants', async () => {
  const [ann, bob] = await site.players(2);
  const startsAt = new Date(site.now.getTime() + HOUR).toISOString();
  const [full, short] = [
    await Cup.open(ann, [ann, bob], { startsAt }),
    await Cup.open(ann, [ann], { startsAt }),
  ];
  expect(await full.see()).toMatchObject({ status: 'OPEN', startsInMs: HOUR });
  site.advance(HOUR);
  await expect.poll(() => full.see()).toMatchObject({ status: 'RUNNING', stage: 1 });
  expect(await short.see()).toMatchObject({ status: 'OPEN', startsInMs: 0 });
  expect(await short.do(bob, 'joinTournament')).toMatchObject({ status: 'RUNNING' });
  for (const cup of [full, short]) await cup.do(ann, 'cancelTournament');
});

test('an arena pairs latecomers, keeps its clock through a pause and an outage, and counts the game at the bell', async () => {
  const players = await site.players(4);
  const [ann, bob, cat, dan] = players;
  const cup = await Cup.start(ann, [ann, bob], { format: 'ARENA', minutes: 1 });
  await cup.playStage(1, players);
  await passTime(ARENA_REST_MS);
  await expect
    .poll(() => cup.see())
    .toMatchObject({ remainingMs: 56_000, myGame: { id: expect.any(String) } });
  await cup.do(ann, 'pauseTournament');
  await cup.playStage(1, players);
  site.advance(HOUR);
  for (const late of [cat, dan]) await cup.do(late, 'joinTournament');
  expect(await cup.see()).toMatchObject({ pausedBy: 'HOST', remainingMs: 56_000, myGame: null });

  const phone = await cat.watch('tournamentUpdated', { code: cup.code, mine: true }, 'myGame { id }');
  const { myGame } = await cup.do(ann, 'pauseTournament', { paused: false });
  await eventually(() => phone.latest()?.myGame);
  await site.stop();
  site.advance(3 * SECOND);
  await site.start();
  await expect.poll(() => cup.see()).toMatchObject({ remainingMs: 56_000, me: { points: 4, run: 2 } });

  const { players: seated } = await ann.see(myGame);
  const rival = [cat, dan].find(({ name }) => seated.some(({ user }) => user.name === name));
  for (const player of [ann, rival]) await player.act('ready', myGame);
  expect(await cup.do(ann, 'endTournament')).toMatchObject({ status: 'RUNNING', remainingMs: 0 });
  await ann.throw(myGame, 'PAPER');
  await rival.throw(myGame, 'ROCK');
  const { status, winner, me, matches } = await cup.settled();
  expect({ status, winner, points: me.points }).toEqual({
    status: 'FINISHED',
    winner: { name: ann.name },
    points: 8,
  });
  expect(matches.nodes.map(({ outcome }) => outcome).sort()).toEqual([
    'PLAYED',
    'PLAYED',
    'PLAYED',
    'WALKOVER',
  ]);
});

test('only listed ones are in the list, and the operator can take a title down', async () => {
  const [host] = await site.players(1);
  const codes = [];
  for (const listed of [true, false, true]) {
    codes.unshift((await Cup.open(host, [], { name: 'Rude', listed })).code);
    site.advance(SECOND);
  }
  const listed = () => site.anyone.everyNode('listedTournaments', { first: 1 }, 'code');
  expect(await listed()).toEqual([{ code: codes[0] }, { code: codes[2] }]);

  const screen = await site.anyone.watch('tournamentUpdated', { code: codes[2] }, 'name');
  await site.node.services.tournaments.takeDownTitle({ ip: 'operator', identity: null }, codes[0]);
  await expect.poll(screen.latest).toEqual({ name: '[removed]' });
  expect(await listed()).toEqual([]);
});

test('a taken name has a free one like it, within the length of a name', async () => {
  const { name } = await site.anyone.signUp({ name: 'Wolfeschlegelsteinhausen' });
  const free = await site.anyone.query('freeName', { name }, '');
  expect(free).toMatch(/^Wolfeschlegelsteinhaus \d$/);
  await site.anyone.signUp({ name: free });
});

test("one address may hold the subscriptions of a full tournament's phones", async () => {
  const schema = createSchema();
  const costOfPhone = (...names) =>
    sumBy([...ALWAYS_OPEN, 'RoomFeed', 'GameFeed', ...names], (name) =>
      costOf(schema, parse(PAGE_DOCUMENTS[name])),
    );
  const { subscriptionCostPerIp } = DEFAULT_ALLOWANCES;
  expect.soft(ENTRANTS.ARENA.max * costOfPhone('OpponentMoves')).toBeLessThan(subscriptionCostPerIp);
  expect.soft(ENTRANTS.KNOCKOUT.max * costOfPhone('CheersFeed')).toBeLessThan(subscriptionCostPerIp);
});

describe('on the default limits', () => {
  const limited = useSite({ RATE_LIMITS: 'on' });

  test('guessing codes shuts out an address, but not those who are already in', async () => {
    const [host, stranger] = await limited.players(2);
    const cup = await Cup.open(host, []);
    const guess = () => stranger.query('tournament', { code: 'nope' }, 'code');
    await Promise.all(
      range(RATE_LIMITS.codeGuesses.points).map(() => refused(guess(), 'NO_SUCH_TOURNAMENT')),
    );
    await refused(guess(), 'OVER_RATE');
    await refused(cup.see(stranger), 'OVER_RATE');
    expect((await cup.see(host)).code).toBe(cup.code);
  });
});
