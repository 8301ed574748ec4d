import { range, sample, sum } from 'es-toolkit';
import { HOUSE } from '@/lib/house/roster';
import { WEAPONS } from '@/lib/weapons';
import { Client } from '../../test/support/client';
import { figure, progress, ratioTarget } from '../support/report';
import { startContender } from './contenders';
import { connect } from './graphql-socket';
import { bytesInUse, HEAP_PROBE } from './heap';
import { inLanes } from './lanes';
import { measureDisturbance } from './load';
import { CHOOSE, READY } from './roshambo-client';

const MIND_READER = HOUSE.find(({ key }) => key === 'mindReader').name;
const ROUNDS_WEIGHED = 100;
const LEAST_GIVEN_BACK = 0.9;

export async function playTheHouse({ games, rounds, repeats, seconds, cpuProf }) {
  progress('Playing the Mind reader');
  const roshambo = await startContender('roshambo', { nodeFlags: HEAP_PROBE, cpuProf });
  const openAll = () => inLanes(range(games), () => openMatch(roshambo.server.url));
  const playAll = async (matches, shouldStop) =>
    sum(await Promise.all(matches.map((match) => match.play(shouldStop))));
  const endAll = (matches) => inLanes(matches, (match) => match.end());

  const { p99s } = await measureDisturbance(roshambo, { games, rounds, repeats, seconds }, async () => {
    const matches = await openAll();
    return (done) => playAll(matches, () => done.aborted).finally(() => endAll(matches));
  });

  const before = await bytesInUse(roshambo);
  const matches = await openAll();
  await playAll(matches, (round) => round > ROUNDS_WEIGHED);
  const during = await bytesInUse(roshambo);
  await endAll(matches);
  const givenBack = (during - (await bytesInUse(roshambo))) / (during - before);
  return [
    ratioTarget(`p99 of ${games} games beside ${games} against the Mind reader`, p99s, 2, 'ms'),
    {
      measure: 'Memory given back when those matches end',
      target: `at least ${100 * LEAST_GIVEN_BACK}%`,
      result: `${figure(100 * givenBack)}% of ${figure((during - before) / games / 1000)} kB each`,
      met: givenBack >= LEAST_GIVEN_BACK,
    },
  ];
}

async function openMatch(url) {
  const user = await new Client(url).signUp();
  const totalRounds = 1000;
  const terms = { opponent: MIND_READER, totalRounds, roundSeconds: 60 };
  const { id: gameId } = await user.mutate('newLiveGame', terms, 'id');
  const socket = await connect(user);
  await socket.send(READY, { gameId });
  return {
    async play(shouldStop) {
      let round = 1;
      for (; round < totalRounds && !shouldStop(round); round += 1)
        await socket.send(CHOOSE, { gameId, round, weapon: sample(WEAPONS) });
      return round - 1;
    },
    end: () => user.mutate('resignGame', { gameId }, 'id').then(socket.close),
  };
}
