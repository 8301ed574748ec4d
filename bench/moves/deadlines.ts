import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import pg from 'pg';
import { GRACE_MS, LEAD_IN_MS, OUTAGE_LATENESS_MS } from '@/lib/game/timing';
import { SECOND } from '@/lib/time';
import { figure, percentile, progress } from '../support/report';
import { inLanes } from './lanes';
import { Match, MAX_ROUNDS } from './match';

const SETTINGS = { scoreLimit: 5, roundSeconds: 1 };
const ROUND_MS = LEAD_IN_MS + SETTINGS.roundSeconds * SECOND + GRACE_MS;
const MOST_LATE_MS = 250;

export async function timeDeadlines({ roshambo, size, whileOnline }, { games }) {
  progress('Missing deadlines under load');
  const lateness = await whileOnline(() => missUnderLoad(roshambo, games));
  // Any later, and the server restarts the round instead of closing it.
  const restarted = lateness.filter((ms) => ms > OUTAGE_LATENESS_MS).length;
  const [p50, p99] = [50, 99].map((percent) => percentile(lateness, percent));
  return {
    measure: `Reveal after a missed deadline, beside ${figure(games)} busy games and ${figure(size)} idle sockets`,
    target: `p99 within ${MOST_LATE_MS} ms of deadline plus grace, no round restarted`,
    result: `p99 ${figure(p99)} ms, p50 ${figure(p50)} ms, ${restarted} of ${figure(lateness.length)} restarted`,
    met: p99 <= MOST_LATE_MS && restarted === 0,
  };
}

async function missUnderLoad(roshambo, games) {
  const database = new pg.Pool({ connectionString: roshambo.postgres.url, max: 1 });
  const openAll = (...terms) => inLanes(range(games), () => Match.open(roshambo, ...terms));
  const slow = await openAll(SETTINGS.scoreLimit, SETTINGS);
  const busy = await openAll(MAX_ROUNDS);

  let done = false;
  const load = Promise.all(busy.map((match) => keepPlaying(roshambo, match, () => done)));
  const lateness = await Promise.all(
    slow.map(async (match, index) => {
      // Spread evenly, so that deadlines meet every phase of the server's periodic work.
      await sleep((ROUND_MS * index) / games);
      return missEveryRound(match, database);
    }),
  );
  done = true;
  await Promise.all([load, database.end()]);
  return lateness.flat();
}

async function keepPlaying(roshambo, match, shouldStop) {
  await match.start();
  await match.play(shouldStop);
  match.leave();
  if (!shouldStop()) await keepPlaying(roshambo, await Match.open(roshambo, MAX_ROUNDS), shouldStop);
}

/** The host chooses and the guest never does. Gives how late both had each reveal, in milliseconds. */
async function missEveryRound(match, database) {
  const lateness = [];
  await match.start();
  for (let round = 1; round <= match.rounds; round += 1) {
    // The stored deadline is on this machine's clock. One worked out from `remainingMs` would be late itself.
    const { rows } = await database.query('SELECT round_ends_at FROM games WHERE id = $1', [match.game.id]);
    await match.chooseFirst('ROCK', round);
    await match.revealOf(round);
    lateness.push(Date.now() - rows[0].round_ends_at - GRACE_MS);
  }
  match.leave();
  return lateness;
}
