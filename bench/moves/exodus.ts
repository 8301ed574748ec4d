import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { median } from 'es-toolkit';
import { figure, progress } from '../support/report';
import { untilQuiet } from './usage';

const LONGEST_STALL_MS = 100;

/** Every idle socket closes at once, while another thread, which the closing cannot hold up, keeps asking. */
export async function timeExodus({ roshambo, size, whileOnline }, { repeats }) {
  progress(`Closing ${figure(size)} sockets at once`);
  const closeAll = async (sockets) => {
    const probe = new Worker(new URL('stall-probe.mjs', import.meta.url), {
      workerData: roshambo.server.url,
    });
    await once(probe, 'message');
    for (const socket of sockets) socket.close();
    await untilQuiet(roshambo);
    probe.postMessage('stop');
    return (await once(probe, 'message'))[0];
  };
  const stalls = [];
  while (stalls.length < repeats) stalls.push(await whileOnline(closeAll));
  progress(`Stalls in ms: ${stalls.map((ms) => figure(ms)).join(', ')}`);
  const stall = median(stalls);
  return {
    measure: `Longest stall when ${figure(size)} sockets close at once`,
    target: `at most ${LONGEST_STALL_MS} ms`,
    result: `${figure(stall)} ms`,
    met: stall <= LONGEST_STALL_MS,
  };
}
