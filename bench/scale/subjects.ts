import { zip } from 'es-toolkit';
import { sql } from '../../test/support/postgres';

const SUBJECTS = 16;

/** Whom and what to ask about. Requests take these in turn, so that no one lucky case decides a median. */
export async function pickSubjects({ databaseUrl, client }) {
  // Evenly spread over the middle fifth of the leaderboard.
  const midTable = await sql(
    databaseUrl,
    `SELECT name, name_key, record_key FROM (
       SELECT name, name_key, record_key, row_number() OVER (ORDER BY record_key, name_key) AS place,
         count(*) OVER () AS places
       FROM users WHERE record_key IS NOT NULL
     ) AS board, generate_series(0, $1 - 1) AS step
     WHERE place = floor(places * (0.4 + 0.2 * step / $1))`,
    [SUBJECTS],
  );
  // Low ids have the most games, so their pages are full at either size. The first is the one who asks.
  const busiest = await sql(databaseUrl, 'SELECT name FROM users WHERE id > 1 ORDER BY id LIMIT $1', [
    SUBJECTS,
  ]);
  const [{ halfway }] = await sql(
    databaseUrl,
    'SELECT ended_at AS halfway FROM feed_entries WHERE position = (SELECT max(position) / 2 FROM feed_entries WHERE is_public)',
  );
  const { pageInfo } = await client.query('finishedGames', { since: halfway }, 'pageInfo { endCursor }');
  return zip(midTable, busiest).map(([middling, busy]) => ({
    midTableName: middling.name,
    midTableCursor: Buffer.from(
      JSON.stringify(['RECORD', [middling.record_key, middling.name_key]]),
    ).toString('base64url'),
    halfway,
    resultCursor: pageInfo.endCursor,
    busyName: busy.name,
    prefix: middling.name[0],
  }));
}
