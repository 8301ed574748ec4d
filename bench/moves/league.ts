import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { Client, freshName } from '../../test/support/client';
import { figure, progress, ratioTarget } from '../support/report';
import { startContender } from './contenders';
import { inLanes } from './lanes';
import { measureDisturbance } from './load';

const CLASS_SIZE = 30;
const LOOPING_BOTS = 10;

const SIMPLE = `const BEATS = { ROCK: 'PAPER', PAPER: 'SCISSORS', SCISSORS: 'ROCK' };
function choose(history) {
  return BEATS[history.at(-1)?.theirs] ?? Object.keys(BEATS)[Math.floor(Math.random() * 3)];
}`;

/** The budget stops the first. The second is busy within a built-in, so only the wall clock stops it. */
const ENDLESS = ['for (;;);', 'const all = new Uint8Array(8e6); for (;;) all.sort();'];

export async function runLeagues({ games, rounds, repeats, seconds, bots, cpuProf }) {
  const roshambo = await startContender('roshambo', { cpuProf });
  const anyone = new Client(roshambo.server.url);
  const load = { games, rounds, repeats, seconds };

  const pupils = await anyone.signUpMany(Math.min(CLASS_SIZE, bots));
  const { id: club, code } = await pupils[0].mutate('newClub', { name: 'Class' }, 'id code');
  await inLanes(pupils, (pupil) => pupil.mutate('joinClub', { code }, 'id'));
  const forClass = await timed(async () => {
    await Promise.all(pupils.map((pupil) => publish(pupil, { club })));
    await untilPlayed(pupils[0], club);
  });

  progress(`Filling the site's league with ${bots} bots`);
  await inLanes(range(bots), async () => publish(await anyone.signUp()));
  await untilPlayed(anyone);
  const author = await anyone.signUp();
  const forOne = await timed(() => publish(author).then(() => untilPlayed(author)));

  const name = freshName();
  const working = await measureDisturbance(roshambo, load, () => async (done) => {
    while (!done.aborted) await publish(author, { name }).then(() => untilPlayed(author));
  });

  const loopers = await anyone.signUpMany(LOOPING_BOTS);
  const looping = await measureDisturbance(roshambo, load, () => async (done) => {
    await Promise.all(loopers.map((looper, place) => keepLooping(looper, ENDLESS[place % 2], done)));
  });

  return [
    within(`A simple bot's place among ${bots}`, forOne, 15),
    within(`The table of ${pupils.length} bots published at once`, forClass, 60),
    ratioTarget(`p99 of ${games} games while the league works`, working.p99s, 2, 'ms'),
    ratioTarget(`p99 of ${games} games while ${LOOPING_BOTS} bots loop for ever`, looping.p99s, 2, 'ms'),
  ];
}

/** The comment makes each one a new version. */
function publish(author, args) {
  const source = `${SIMPLE} // ${freshName()}`;
  return author.mutate('publishBot', { name: freshName(), source, ...args }, 'version');
}

async function keepLooping(author, source, done) {
  while (!done.aborted) {
    await publish(author, { source }).catch((error) => {
      if (!['BOT_THROW_BUDGET', 'BOT_TOO_SLOW'].includes(error.reason)) throw error;
    });
  }
}

async function untilPlayed(viewer, club) {
  while (
    (await viewer.everyNode('botLeague', { club, first: 100 }, 'pending')).some(({ pending }) => pending)
  )
    await sleep(SECOND / 2);
}

async function timed(work) {
  const startedAt = performance.now();
  await work();
  return (performance.now() - startedAt) / SECOND;
}

function within(measure, took, most) {
  return { measure, target: `within ${most} s`, result: `${figure(took, 1)} s`, met: took <= most };
}
