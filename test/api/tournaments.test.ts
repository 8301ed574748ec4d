import { describe, expect, test } from 'vitest';
import { DAY, SECOND } from '@/lib/time';
import { MAX_HOSTED_TOURNAMENTS, STAGE_PAUSE_MS } from '@/lib/tournament/limits';
import { RATE_LIMITS } from '@/lib/allowances';
import { eventually, expectTotalsToMatchGames } from '../support/expectations';
import { useSite } from '../support/site';
import { Cup } from '../support/tournaments';

const site = useSite();
const refused = (call, reason) => expect(call).rejects.toMatchObject({ reason });
const namesIn = ({ standings }) => standings.nodes.map(({ user }) => user.name);

test('a knockout of five runs to its champion, with everyone who goes out behind the winner', async () => {
  const [host, ...players] = await site.players(6);
  const cup = await Cup.start(host, players);
  const watching = await site.anyone.watch('tournamentUpdated', { code: cup.code }, 'status winner { name }');

  for (const stage of [1, 2, 3]) {
    await cup.playStage(stage, players);
    site.advance(STAGE_PAUSE_MS);
  }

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
});

test('a friendly round robin ranks by points, and Play again brings along those who stayed', async () => {
  const players = await site.players(3);
  const cup = await Cup.start(players[0], players, { format: 'ROUND_ROBIN', friendly: true });
  await refused(cup.do(players[0], 'playTournamentAgain'), 'TOURNAMENT_NOT_FINISHED');
  for (const stage of [1, 2, 3]) {
    await cup.playStage(stage, players);
    site.advance(STAGE_PAUSE_MS);
  }
  expect(namesIn(await cup.see())).toEqual(players.map(({ name }) => name));
  expect(await players[0].record()).toEqual({ wins: 0, losses: 0, draws: 0 });

  await players[2].mutate('deleteAccount', {}, '');
  const again = await cup.do(players[0], 'playTournamentAgain');
  expect(again).toMatchObject({ status: 'OPEN', entrantCount: 2 });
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

  await cup.do(host, 'joinTournament');
  const { myGame } = await cup.do(host, 'startTournament');
  await refused(cup.do(bob, 'joinTournament'), 'TOURNAMENT_BEGUN');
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

  test('has its time afresh after an outage, and two absentees go to a lot', async () => {
    const { ann, cup, game } = await pair();
    await site.stop();
    site.advance(30 * SECOND);
    await site.start();
    await expect
      .poll(() => ann.query('game', game, 'status showUpMs'))
      .toEqual({ status: 'WAITING', showUpMs: 30_000 });
    site.advance(30 * SECOND);
    expect(await cup.settled()).toMatchObject({
      status: 'FINISHED',
      matches: { nodes: [{ outcome: 'LOT' }] },
    });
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
  expect(JSON.stringify([after, games])).not.toContain(late.name);
});

test('house players play a round robin of long matches by themselves', async () => {
  const [host] = await site.players(1);
  const cup = await Cup.open(host, [], { format: 'ROUND_ROBIN', scoreLimit: null, totalRounds: 200 });
  for (const name of ['@rocky', '@Mind reader']) await cup.do(host, 'addHouseEntrant', { name });
  await cup.do(host, 'startTournament');
  expect(await cup.settled()).toMatchObject({ status: 'FINISHED', winner: { name: '@Mind reader' } });
});

test('a fan follows their champion, and the stage carries scores and cheers', async () => {
  const players = await site.players(4);
  const cup = await Cup.start(players[0], players);
  await refused(players[3].mutate('cheer', { code: cup.code }, ''), 'NOT_A_FAN');
  await cup.playStage(1, players);
  site.advance(STAGE_PAUSE_MS);
  const stage = await site.anyone.watch(
    'stageUpdated',
    { code: cup.code },
    'stage scores cheers players { name }',
  );
  await eventually(() => stage.latest()?.[0].stage === 2);

  const seen = await players[3].query(
    'tournament',
    { code: cup.code },
    'me { cheersFor { name } } myMatch { stage }',
  );
  expect(seen.myMatch.stage).toBe(2);
  await players[3].mutate('cheer', { code: cup.code }, '');
  const cheers = stage.latest()[0].players.map(({ name }) => Number(name === seen.me.cheersFor.name));
  await expect.poll(stage.latest).toMatchObject([{ scores: null, cheers }]);
  await cup.playStage(2, players);
  await expect.poll(() => stage.latest()[0].scores?.toSorted()).toEqual([0, 1]);
});

test('one that is never started lapses after a week', async () => {
  const cup = await Cup.open((await site.players(1))[0], []);
  site.advance(7 * DAY);
  await expect.poll(() => cup.see()).toMatchObject({ status: 'CANCELLED' });
});

test('a taken name has a free one like it, within the length of a name', async () => {
  const { name } = await site.anyone.signUp({ name: 'Wolfeschlegelsteinhausen' });
  const free = await site.anyone.query('freeName', { name }, '');
  expect(free).toMatch(/^Wolfeschlegelsteinhaus \d$/);
  await site.anyone.signUp({ name: free });
});

describe('on the default limits', () => {
  const limited = useSite({ RATE_LIMITS: 'on' });

  test('guessing codes shuts out an address, but not those who are already in', async () => {
    const [host, stranger] = await limited.players(2);
    const cup = await Cup.open(host, []);
    const guess = () => stranger.query('tournament', { code: 'nope' }, 'code');
    for (let tries = 0; tries < RATE_LIMITS.codeGuesses.points; tries += 1)
      await refused(guess(), 'NO_SUCH_TOURNAMENT');
    await refused(guess(), 'OVER_RATE');
    await refused(cup.see(stranger), 'OVER_RATE');
    expect((await cup.see(host)).code).toBe(cup.code);
  });
});
