import { Club } from '@/entities/clubs';
import { OWNERS_SHOWN } from '@/lib/club/rules';
import { before, MINUTE } from '@/lib/time';
import { type AgeKey, indexDirection, type Slice } from '../core/keyset';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';
import { UNFINISHED } from '../games/read';
import { UNFINISHED as TOURNAMENT_UNFINISHED } from '../tournaments/read';
import { NODE_SILENCE_MS, ONLINE } from '../users/presence';

export interface ClubSummary extends Club {
  memberCount: number;
  ownerIds: number[];
}

/** Newest first. */
export function listClubs(
  sql: Sql,
  { from: [ms, id], backwards, limit }: Slice<AgeKey>,
): Promise<ClubSummary[]> {
  const { past, order } = indexDirection(!backwards);
  return sql.rows(
    `SELECT *, (SELECT count(*)::int FROM members WHERE club_id = id) AS member_count,
       ARRAY(SELECT user_id FROM members WHERE club_id = id AND is_owner ORDER BY position LIMIT ${OWNERS_SHOWN}) AS owner_ids
     FROM clubs WHERE (created_at, id) ${past} ($1, $2) ORDER BY created_at ${order}, id ${order} LIMIT $3`,
    [new Date(ms), id, limit],
  );
}

/** Raises the club's version, which holds its lock until the transaction ends. Null if it is gone. */
export async function lockClub(sql: Sql, id: string): Promise<Club | null> {
  const statement = 'UPDATE clubs SET version = version + 1 WHERE id = $1 RETURNING *';
  return (await sql.rows<Club>(statement, [id]))[0] ?? null;
}

/** Its games stay, without the names that it gave their players. */
export async function deleteClub(sql: Sql, id: string): Promise<void> {
  await sql.rows('DELETE FROM unseen_endings USING games WHERE games.id = game_id AND club_id = $1', [id]);
  const dropNames = `UPDATE games SET group_names = '{NULL,NULL}' WHERE club_id = $1 AND NOT ${UNFINISHED}`;
  await sql.rows(dropNames, [id]);
  await repo(sql, Club).delete({ id });
}

/** Only an open socket counts, so a wall screen that polls does not show its member as here. */
const IS_HERE = `EXISTS (SELECT FROM ${ONLINE} WHERE user_id = members.user_id)`;

/** For each club, a text that differs whenever anything on its page may. */
export async function readClubFingerprints(
  sql: Sql,
  ids: readonly string[],
  now: Date,
): Promise<Map<string, string>> {
  const rows = await sql.rows<{ id: string; fingerprint: string }>(
    `SELECT id, concat_ws('/', version,
       (SELECT max(position) FROM feed_entries WHERE club_id = clubs.id),
       (SELECT sum(hashtext(code || version)) FROM tournaments WHERE club_id = clubs.id AND ${TOURNAMENT_UNFINISHED}),
       (SELECT failed_at FROM chats WHERE club_id = clubs.id),
       (SELECT sum(hashtext(id || status || guest_seated)) FROM games WHERE club_id = clubs.id AND ${UNFINISHED}),
       (SELECT sum(hashint4(user_id)) FROM members WHERE club_id = clubs.id AND ${IS_HERE})
     ) AS fingerprint FROM clubs WHERE id = ANY($2)`,
    [before(now, NODE_SILENCE_MS), ids],
  );
  // Midnight in any zone falls on a quarter of an hour, so an open page sees a new day's table at once.
  const quarter = Math.floor(now.getTime() / (15 * MINUTE));
  return new Map(rows.map(({ id, fingerprint }) => [id, `${quarter}/${fingerprint}`]));
}

export async function findHereIds(sql: Sql, clubId: string, now: Date): Promise<Set<number>> {
  const rows = await sql.rows<{ userId: number }>(
    `SELECT user_id FROM members WHERE club_id = $2 AND ${IS_HERE}`,
    [before(now, NODE_SILENCE_MS), clubId],
  );
  return new Set(rows.map(({ userId }) => userId));
}
