import { pick, uniqBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Club } from '../support/clubs';
import { eventually, expectRefusal } from '../support/expectations';
import { beat } from '../support/games';
import {
  affordable,
  fieldsOf,
  pathsThrough,
  rootFields,
  samplesFor,
  withVariables,
} from '../support/schema-walk';
import { useSite } from '../support/site';
import { Cup } from '../support/tournaments';

const site = useSite();
const EVERY_STATUS = ['WAITING', 'ACTIVE', 'FINISHED', 'CANCELLED'];

async function startByLink(host, guest, settings) {
  const game = await host.mutate('newLiveGame', {
    listed: false,
    scoreLimit: 1,
    roundSeconds: 60,
    ...settings,
  });
  await guest.act('joinGame', game);
  await host.act('ready', game);
  return guest.act('ready', game);
}

/** The public lists in which a stranger finds a game. */
async function listsWith({ id, players }) {
  const { name } = players[0].user;
  const lists = {
    lobby: (await site.anyone.query('lobby', {}, 'liveGames { id }')).liveGames,
    allGames: await site.anyone.everyNode('allGames', {}, 'id'),
    userGames: await site.anyone.everyNode('userGames', { name, status: EVERY_STATUS }, 'id'),
    pastGames: await site.anyone.everyNode('pastGames', { name }, 'id'),
    finishedGames: await site.anyone.everyNode('finishedGames', {}, 'id'),
  };
  return Object.keys(lists).filter((list) => lists[list].some((game) => game.id === id));
}

/** All that a client hears on trying every field with each set of arguments. The `hidden` ones must be NOT_FOUND. */
async function tryEverything(client, cases, hidden) {
  // So that myGameUpdated has something to send.
  await client.mutate('newLiveGame');
  const socket = await client.connect();
  for (const kind of ['query', 'subscription', 'mutation']) {
    for (const field of rootFields(kind).filter(({ name }) => !['signOut', 'deleteAccount'].includes(name))) {
      const args = field.args.filter(({ name }) => !['first', 'last'].includes(name));
      const documentOf = (selection) => withVariables(kind, { ...field, args }, selection);
      const queries =
        kind === 'mutation'
          ? [documentOf(fieldsOf(field.type, 2))]
          : affordable(pathsThrough(field.type), documentOf);
      const after = field.name === 'gameFinished' ? Buffer.from('["results",0]').toString('base64url') : null;
      const usual = { ...samplesFor(field), prefix: '', status: EVERY_STATUS, after };
      const filled = cases.map((known) =>
        pick(
          { ...usual, ...known },
          args.map(({ name }) => name),
        ),
      );
      for (const variables of uniqBy(filled, JSON.stringify)) {
        const asksForHidden = Object.values(variables).some((value) => hidden.includes(value));
        const mustRefuse = asksForHidden && /^(?!admin).*(game|club|member|tournament)/i.test(field.name);
        for (const query of mustRefuse ? queries.slice(0, 1) : queries) {
          const answer = await socket.send(query, variables);
          if (mustRefuse) expect.soft(answer.errors?.[0].extensions.code, field.name).toBe('NOT_FOUND');
        }
      }
    }
  }
  const seen = socket.frames.join();
  expect(seen).not.toMatch(/"code":"(GRAPHQL_|INTERNAL)/);
  return seen;
}

test('a private game is in no list unless it finishes and counts, and its link lets people watch', async () => {
  const [ann, bob] = await site.players(2);
  const results = await site.anyone.watch('gameFinished', {}, 'game { id }');
  await results.socket.send('{ mailEnabled }');
  const [friendly, counted] = [await startByLink(ann, bob, { friendly: true }), await startByLink(ann, bob)];
  expect(await listsWith(counted)).toEqual([]);
  expect((await site.anyone.see(counted)).status).toBe('ACTIVE');

  for (const game of [friendly, counted]) await bob.act('resignGame', game);
  expect(await listsWith(friendly)).toEqual([]);
  expect(await listsWith(counted)).toEqual(['allGames', 'userGames', 'pastGames', 'finishedGames']);
  await expect.poll(() => results.values).toEqual([{ game: { id: counted.id } }]);
  expect(await ann.everyNode('pastGames', { name: bob.name }, 'id')).toHaveLength(2);

  const rematch = await ann.act('rematch', counted);
  for (const [player, step] of [
    [bob, 'joinGame'],
    [bob, 'ready'],
    [ann, 'ready'],
  ])
    await player.act(step, rematch);
  expect([await listsWith(rematch), (await site.anyone.see(counted)).rematchId]).toEqual([[], null]);
});

test('a guest is in no search or list of users until they finish a public game', async () => {
  const [host, guest] = [await site.anyone.signUp(), await site.anyone.signUp({ listed: false })];
  const found = async () =>
    [
      ...(await host.everyNode('searchUsers', { prefix: guest.name }, 'user { name }')),
      ...(await host.everyNode('userStats', {}, 'user { name }')),
    ].filter(({ user }) => user.name === guest.name).length;
  await guest.act('resignGame', await startByLink(host, guest, { friendly: true }));
  expect(await found()).toBe(0);
  await beat(guest, host);
  expect(await found()).toBe(2);
});

test("no field tells a stranger a tournament's code, title, guests or friendly games", async () => {
  const [host, stranger, ...rivals] = await site.players(4);
  const guests = await Promise.all([1, 2, 3].map(() => site.anyone.signUp({ listed: false })));
  const party = await Cup.start(host, [host, ...guests], { name: 'Secret party', friendly: true });
  const league = await Cup.start(host, rivals, { name: 'Secret league' });
  const gamesOf = async (cup) => (await cup.see()).matches.nodes.map(({ game }) => game);
  const [played] = (await party.playStage(1, [host, ...guests])).matches.nodes.map(({ game }) => game);
  site.advance(60_000);
  const final = await eventually(async () => (await gamesOf(party))[2]);
  const [counted] = await gamesOf(league);
  await league.playStage(1, rivals);
  for (const player of [host, ...guests]) await player.act('ready', final).catch(() => null);

  // The stranger is given even the games' ids.
  const cases = [played, final, counted].map(({ id }) => ({ id, gameId: id, name: host.name }));
  const seen = await tryEverything(stranger, cases, [played.id, final.id]);
  const secrets = ['Secret', party.code, league.code, played.id, final.id, ...guests.map(({ name }) => name)];
  expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);
  expect(seen).toContain(counted.id);

  // An entrant, or anyone with the code, does see them.
  const about = 'tournamentCode tournament { name }';
  const shown = { tournamentCode: party.code, tournament: { name: 'Secret party' } };
  for (const guest of guests) expect(await guest.query('game', { id: final.id }, about)).toEqual(shown);
  expect(await site.anyone.query('game', { id: final.id, code: party.code.toLowerCase() }, about)).toEqual(
    shown,
  );
  await expectRefusal(site.anyone.query('game', { id: final.id, code: league.code }, 'id'), 'NOT_FOUND');
});

test('no field tells a stranger or a former member anything of a club', async () => {
  const [owner, member, former, stranger] = await site.players(4);
  const names = ['Hush owner', 'Hush member', 'Hush former'];
  const club = await Club.open([owner, member, former], { name: 'Hush club', names });
  const cup = await Cup.start(former, [former, owner], { name: 'Hush cup', club: club.id });
  const [{ game: final }] = (await cup.playStage(1, [former, owner])).matches.nodes;
  const next = await cup.do(former, 'playTournamentAgain');
  const games = [final, await club.play(former, member), await club.do(owner, 'newLiveGame')];
  await club.do(former, 'leaveClub', {}, '');

  // They are given its id, its games' ids and a tournament's code: all but the invitation.
  const hidden = [club.id, cup.code, ...games.map(({ id }) => id)];
  const cases = [
    ...games.map(({ id }) => ({ id, gameId: id, name: owner.name })),
    { id: club.id, gameId: final.id, club: club.id, code: cup.code, name: owner.name },
  ];
  for (const outsider of [stranger, former]) {
    const seen = await tryEverything(outsider, cases, hidden);
    expect(['Hush', club.code, next.code, ...hidden].filter((secret) => seen.includes(secret))).toEqual([]);
    expect(seen).toContain(owner.name);
  }
  expect(await club.table(undefined, member)).toEqual(['1 Hush member 0', '1 Hush owner 0']);
});
