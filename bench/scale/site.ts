import { readFileSync } from 'node:fs';
import { Calendar, PERIOD_KINDS } from '@/lib/calendar';
import { hashToken } from '@/services/users/secrets';
import { Client } from '../../test/support/client';
import { sql } from '../../test/support/postgres';
import { startServer } from '../support/processes';
import { figure, progress } from '../support/report';

const TOKEN = 'the-session-of-the-busiest-player';

const script = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The production build on a database of its own, with a client signed in as its busiest player. */
export async function openSite(postgres, players, gamesPerPlayer) {
  progress(`Filling a database with ${figure(players)} players`);
  const databaseUrl = await postgres.createDatabase();
  // The first start makes the tables.
  const server = await startServer({ databaseUrl });
  await server.stop();
  await fill(databaseUrl, players, gamesPerPlayer);
  await server.start();
  return { players, databaseUrl, client: new Client(server.url, { token: TOKEN }) };
}

async function fill(url, players, gamesPerPlayer) {
  const calendar = new Calendar('UTC');
  const periods = [
    ...PERIOD_KINDS.flatMap((kind) => [
      [kind, 0],
      [kind, -1],
    ]),
    [PERIOD_KINDS[0], -2],
  ]
    .map(([kind, offset]) => calendar.periodAt(kind, new Date(), offset))
    .map(({ id, startsAt, endsAt }) => `('${id}', '${startsAt.toISOString()}', '${endsAt.toISOString()}')`);
  const indexes = await sql(
    url,
    `SELECT indexname, indexdef FROM pg_indexes WHERE schemaname = 'public' AND indexdef !~ 'UNIQUE'`,
  );
  // For speed, indexes are built afterwards, and the replica role keeps triggers and foreign key checks off.
  await sql(
    url,
    `SET session_replication_role = replica; SET work_mem = '512MB'; SET maintenance_work_mem = '512MB';
     DROP INDEX ${indexes.map(({ indexname }) => indexname).join()};
     CREATE TEMP TABLE size AS SELECT ${players} AS players, ${gamesPerPlayer * players} AS games;
     CREATE TEMP TABLE periods (period text, starts_at timestamptz, ends_at timestamptz);
     INSERT INTO periods VALUES ${periods.join()};
     ${script('history.sql')}
     ${script('present.sql')}
     ${script('clubs.sql')}
     ${indexes.map(({ indexdef }) => indexdef).join(';')};
     INSERT INTO accounts (user_id, unsubscribe_token) VALUES (1, '');
     INSERT INTO credentials (user_id, kind, token_hash, created_at, last_used_at)
     VALUES (1, 'SESSION', '${hashToken(TOKEN)}', now(), now())`,
  );
  await sql(url, 'VACUUM ANALYZE');
  await sql(url, 'CHECKPOINT');
}

export async function describeSite({ databaseUrl }) {
  const [counts] = await sql(
    databaseUrl,
    `SELECT users AS "Players", games_finished AS "Finished games", games_playing AS "Active games",
       (SELECT count(*) FROM presence) AS "Online",
       (SELECT count(*) FROM standings WHERE ranking = 'RECORD') AS "Distinct records",
       (SELECT count(rating_key) FROM users) AS "Settled ratings",
       (SELECT max(wins + losses + draws) FROM users) AS "Most games by one player"
     FROM tallies`,
  );
  return Object.fromEntries(
    Object.entries(counts).map(([heading, count]) => [heading, figure(Number(count))]),
  );
}
