import { chunk, range } from 'es-toolkit';
import { afterEach, expect, test } from 'vitest';
import { WEAPONS } from '@/lib/weapons';
import { expectTotalsToMatchGames } from '../support/expectations';
import { startCorrespondence, startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();

afterEach(() => expectTotalsToMatchGames((text) => site.sql(text)));

test('200 pairs of simultaneous moves lose none', async () => {
  const weaponsIn = (round) => [WEAPONS[round % 3], WEAPONS[Math.floor(round / 3) % 3]];
  const rounds = range(1, 21);
  await Promise.all(
    chunk(await site.players(20), 2).map(async (players) => {
      const game = await startLive(...players, { scoreLimit: 99 });
      for (const round of rounds)
        await Promise.all(players.map((player, seat) => player.throw(game, weaponsIn(round)[seat], round)));
      expect((await site.anyone.see(game)).rounds.map(({ weapons }) => weapons)).toEqual(
        rounds.map(weaponsIn),
      );
    }),
  );
});

test.each([
  ['cancelGame', startCorrespondence],
  ['resignGame', (ann, bob) => startLive(ann, bob, { scoreLimit: 1 })],
])('a last move racing %s has one winner and counts once at most', async (leave, start) => {
  await Promise.all(
    chunk(await site.players(30), 2).map(async ([ann, bob], index) => {
      const game = await start(ann, bob);
      await ann.throw(game, 'PAPER');
      const racers = [() => bob.throw(game, 'ROCK'), () => ann.act(leave, game)];
      const results = await Promise.allSettled(
        (index % 2 ? racers : racers.toReversed()).map((racer) => racer()),
      );
      expect(results.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual(['BAD_REQUEST', 'ok']);
      const { wins, losses } = await ann.record();
      expect(wins + losses).toBe(Number((await ann.see(game)).status === 'FINISHED'));
    }),
  );
});

test('of five who reach for one seat, one gets it', async () => {
  const [host, ...guests] = await site.players(6);
  const game = await host.mutate('newLiveGame');
  const results = await Promise.allSettled(guests.map((guest) => guest.act('joinGame', game)));
  expect(results.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual([
    ...Array(4).fill('CONFLICT'),
    'ok',
  ]);
});

test('50 games ending at once among overlapping players neither deadlock nor miscount', async () => {
  const players = await site.players(6);
  const pairs = players.flatMap((host) =>
    players.filter((guest) => guest !== host).map((guest) => [host, guest]),
  );
  const lastMoves = await Promise.all(
    [...pairs, ...pairs].slice(0, 50).map(async ([host, guest], index) => {
      const game = await startCorrespondence(host, guest);
      await host.throw(game, 'ROCK');
      return () => guest.throw(game, WEAPONS[index % 3]);
    }),
  );
  const games = await Promise.all(lastMoves.map((move) => move()));
  expect(games.map(({ status }) => status)).toEqual(Array(50).fill('FINISHED'));
});

test('a move is judged by the stored game, not by a stale cached one', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob);
  await ann.throw(game, 'ROCK');
  // As another node would, with its event lost.
  await site.sql(`UPDATE games SET moves = '{R,R}', version = version + 1 WHERE id = $1`, [game.id]);
  expect((await ann.throw(game, 'PAPER', 2)).myHiddenWeapons).toEqual(['PAPER']);
  await site.sql(`UPDATE games SET moves = '{RPS,RPS}', version = version + 3 WHERE id = $1`, [game.id]);
  expect(await bob.throw(game, 'ROCK')).toMatchObject({ currentRound: 4, myHiddenWeapons: ['ROCK'] });
});
