import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { Client } from '../../test/support/client';
import { figure, progress } from '../support/report';
import { startContender } from './contenders';
import { bytesInUse, HEAP_PROBE } from './heap';
import { inLanes } from './lanes';
import { watch } from './roshambo-client';
import { untilQuiet } from './usage';

const MOST_KB_A_SOCKET = 40;
const LEAST_GIVEN_BACK = 0.95;

/** A fresh server with many users, two to a correspondence game, who can all come online and sit idle. */
export async function gatherCrowd({ sockets: size, cpuProf }) {
  progress(`Signing up ${figure(size)} users`);
  const roshambo = await startContender('roshambo', { nodeFlags: HEAP_PROBE, cpuProf });
  const pairs = await inLanes(range(Math.ceil(size / 2)), async () => {
    const users = await new Client(roshambo.server.url).signUpMany(2);
    const { id } = await users[0].mutate('newGame', { opponent: users[1].name }, 'id');
    return users.map((user) => ({ user, gameId: id }));
  });
  const seats = pairs.flat().slice(0, size);

  async function whileOnline(work) {
    const sockets = await inLanes(seats, ({ user, gameId }) => watch(user, gameId));
    await untilQuiet(roshambo);
    const result = await work(sockets);
    for (const socket of sockets) socket.close();
    await untilQuiet(roshambo);
    return result;
  }
  return { roshambo, size, whileOnline };
}

export async function weighSockets({ roshambo, size, whileOnline }) {
  progress(`Weighing ${figure(size)} idle sockets`);
  const before = await bytesInUse(roshambo);
  const during = await whileOnline(() => bytesInUse(roshambo));
  // The server's last periodic read holds its subscribers until the next, a second later.
  await sleep(2 * SECOND);
  const after = await bytesInUse(roshambo);

  const kbEach = (during - before) / size / 1000;
  const givenBack = (during - after) / (during - before);
  const [mbBefore, mbDuring, mbAfter] = [before, during, after].map((bytes) => figure(bytes / 1e6, 1));
  return [
    {
      measure: `Heap and buffers of ${figure(size)} idle subscribed sockets`,
      target: `under ${MOST_KB_A_SOCKET} kB each`,
      result: `${figure(kbEach, 1)} kB each`,
      met: kbEach < MOST_KB_A_SOCKET,
    },
    {
      measure: 'Given back when they close',
      target: `at least ${100 * LEAST_GIVEN_BACK}%`,
      result: `${figure(100 * givenBack)}% (${mbBefore} MB before, ${mbDuring} during, ${mbAfter} after)`,
      met: givenBack >= LEAST_GIVEN_BACK,
    },
  ];
}
