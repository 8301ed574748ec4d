import { range, sumBy } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { sql } from '../../test/support/postgres';
import { figure, printTable, progress } from '../support/report';
import { startContender } from './contenders';
import { inLanes } from './lanes';
import { Match, MAX_ROUNDS } from './match';
import { watch } from './roshambo-client';

/** No job in src/server/schedule.ts runs more often than this. */
const JOB_RUNS_A_SECOND = 4;

export async function countStatements({ spectators }) {
  progress('Counting SQL statements');
  const postgresSettings = { shared_preload_libraries: 'pg_stat_statements' };
  const roshambo = await startContender('roshambo', { postgresSettings });
  await sql(roshambo.postgres.url, 'CREATE EXTENSION pg_stat_statements');
  return [await countWith(roshambo, 0), await countWith(roshambo, spectators)];
}

/** One game alone, a move at a time, so that no two moves can share a statement. */
async function countWith(roshambo, spectators) {
  const { server, postgres } = roshambo;
  const match = await Match.open(roshambo, MAX_ROUNDS);
  await match.start();
  const audience = await inLanes(range(spectators), () => watch({ url: server.url }, match.game.id));

  const startedAt = performance.now();
  await sql(postgres.url, 'SELECT pg_stat_statements_reset()');
  const moves = 2 * (await match.play((round) => round === MAX_ROUNDS)).length;
  const statements = await sql(
    postgres.url,
    `SELECT query, calls::int FROM pg_stat_statements WHERE query !~ 'pg_stat_statements' ORDER BY calls DESC`,
  );
  const seconds = (performance.now() - startedAt) / SECOND;
  match.leave();
  for (const socket of audience) socket.close();

  const isPeriodic = ({ calls }) => calls <= Math.ceil(seconds * JOB_RUNS_A_SECOND);
  printTable(
    `Every statement during ${moves} moves with ${spectators} spectators (${figure(seconds, 1)} s)`,
    statements.map((statement) => ({
      Statement: `\`${statement.query.trim().replace(/\s+/g, ' ').slice(0, 70)}…\``,
      Calls: figure(statement.calls),
      'Put down to': isPeriodic(statement) ? 'periodic jobs' : 'moves',
    })),
  );
  const perMove = (counted) => sumBy(counted, ({ calls }) => calls) / moves;
  const byMoves = perMove(statements.filter((statement) => !isPeriodic(statement)));
  return {
    measure: `SQL statements per move that does not end a game, ${spectators} spectators`,
    target: 'at most 1',
    result: `${figure(byMoves, 2)} (${figure(perMove(statements), 2)} with the periodic jobs)`,
    met: byMoves > 0 && byMoves <= 1,
  };
}
