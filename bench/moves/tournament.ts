import { range } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { WEAPONS } from '@/lib/weapons';
import { Client } from '../../test/support/client';
import { figure, printTable, progress, ratioTarget } from '../support/report';
import { startContender } from './contenders';
import { connect } from './graphql-socket';
import { inLanes } from './lanes';
import { CHOOSE, READY } from './roshambo-client';

/** What a phone's page asks for. */
const ROOM = `subscription ($code: String!) { tournamentUpdated(code: $code) {
  code version name format status scoreLimit totalRounds roundSeconds friendly entrantCount maxEntrants stage stages
  nextCode amHost amRemoved host { name } me { rank out left fans user { id name } cheersFor { name } }
  myMatch { stage slot outcome winner { id } game { id } }
} }`;
const GAMES = 'subscription { myGameUpdated { id status mySeat myNextRound } }';

const LATEST_GAME_MS = 2 * SECOND;
const EMBEDDED_ENTRANTS = 300;

export async function startTournaments({ entrants, cpuProf }) {
  const roshambo = await startContender('roshambo', { cpuProf });
  const few = await playKnockout(roshambo, Math.ceil(entrants / 4));
  const many = await playKnockout(roshambo, entrants);
  const embedded = await playKnockout(
    await startContender('embedded'),
    Math.min(entrants, EMBEDDED_ENTRANTS),
  );
  printTable(
    'Knockouts, from the first entrant to the champion',
    [few, many, embedded].map((run) => ({
      Server: run.name,
      Entrants: figure(run.size),
      'ms until everyone has their game': figure(run.startMs),
      'Seconds from start to champion': figure(run.seconds),
      'kB to each entrant': figure(run.kbEach, 1),
    })),
  );
  return [
    {
      measure: `All ${entrants} entrants have their game`,
      target: `within ${figure(LATEST_GAME_MS)} ms`,
      result: `${figure(many.startMs)} ms`,
      met: many.startMs <= LATEST_GAME_MS,
    },
    ratioTarget(
      `Traffic to each of ${many.size} entrants against ${few.size}`,
      [many.kbEach, few.kbEach],
      2,
      'kB',
    ),
  ];
}

async function playKnockout({ name, server }, size) {
  progress(`A knockout of ${size} on ${name}`);
  const host = await new Client(server.url).signUp();
  const { code } = await host.mutate('newTournament', { name: 'Bench', roundSeconds: 60 }, 'code');
  const entrants = await inLanes(range(size), () => enter(host, code));

  const startedAt = performance.now();
  await host.mutate('startTournament', { code }, 'code');
  const msUntil = async (moment) => {
    await Promise.all(entrants.map((entrant) => entrant[moment]));
    return performance.now() - startedAt;
  };
  const startMs = await msUntil('paired');
  for (const entrant of entrants) entrant.play();
  const seconds = (await msUntil('finished')) / SECOND;
  const bytes = entrants.reduce((total, { socket }) => total + socket.bytesRead(), 0);
  for (const { socket } of entrants) socket.close();
  return { name, size, startMs, seconds, kbEach: bytes / size / 1000 };
}

async function enter(site, code) {
  const user = await site.signUp();
  await user.mutate('joinTournament', { code }, 'code');
  const socket = await connect(user);
  const entrant = { socket, play: () => void socket.send(GAMES, {}, answerOnce(socket)) };
  const told = {};
  for (const moment of ['paired', 'finished'])
    entrant[moment] = new Promise((resolve) => (told[moment] = resolve));
  await socket.send(ROOM, { code }, ({ status, myMatch }) => {
    if (myMatch) told.paired();
    if (status === 'FINISHED') told.finished();
  });
  return entrant;
}

/** The second seat wins every round. */
function answerOnce(socket) {
  let answered;
  return ({ id: gameId, status, mySeat, myNextRound: round }) => {
    const turn = `${gameId} ${round}`;
    if (turn === answered || (status !== 'WAITING' && round === null)) return;
    answered = turn;
    if (status === 'WAITING') socket.send(READY, { gameId });
    else socket.send(CHOOSE, { gameId, round, weapon: WEAPONS[mySeat] });
  };
}
