// What processes have used, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum, sumBy } from 'es-toolkit';

const MS_PER_TICK = 10;

function readStat(pid) {
  try {
    // After the name come the state, the parent, and from the twelfth field its own and its dead children's times.
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
    return [{ pid: Number(pid), parent: fields[1], ticks: sum(fields.slice(11, 15)) }];
  } catch {
    // It ended after the listing.
    return [];
  }
}

/** User and system time so far, in milliseconds, of the server, all of its PostgreSQL, and this process. */
export function cpuMs({ server, postgres }) {
  const processes = readdirSync('/proc').filter(Number).flatMap(readStat);
  const family = (head) =>
    MS_PER_TICK * sumBy(processes, ({ pid, parent, ticks }) => (pid === head || parent === head ? ticks : 0));
  const { user, system } = process.cpuUsage();
  return {
    node: family(server.run.child.pid),
    postgres: family(postgres?.pid),
    load: (user + system) / 1000,
  };
}

function statusBytes({ server }, field) {
  const status = readFileSync(`/proc/${server.run.child.pid}/status`, 'utf8');
  return 1024 * status.match(`${field}:\\s+(\\d+)`)[1];
}

export const residentBytes = (contender) => statusBytes(contender, 'VmRSS');

export const peakBytes = (contender) => statusBytes(contender, 'VmHWM');

/** Waits, for at most ten seconds, until a contender has finished what it was doing. */
export async function untilQuiet(contender) {
  let before = -Infinity;
  for (let tries = 0; tries < 50; tries += 1) {
    const { node, postgres } = cpuMs(contender);
    if (node + postgres - before <= 2 * MS_PER_TICK) return;
    before = node + postgres;
    await sleep(200);
  }
}
