import { before, SECOND } from '@/lib/time';
import type { Sql } from '../core/sql';

/** A node that has been silent for longer is taken for dead, and its sockets for closed. */
export const NODE_SILENCE_MS = 10 * SECOND;

/** SQL for the open sockets. `$1` is `NODE_SILENCE_MS` ago. */
export const ONLINE = 'presence JOIN nodes ON nodes.id = node_id AND left_at IS NULL AND seen_at > $1';

/** SQL for "this user has had an open socket, or made a request, since that moment". */
export function seenSince(userId: string, moment: string): string {
  return `EXISTS (SELECT FROM presence JOIN nodes ON nodes.id = node_id
    WHERE user_id = ${userId} AND coalesce(left_at, seen_at) > ${moment})`;
}

export interface Heartbeat {
  /** The node's row had to be made, so none of its users are on record. */
  isNew: boolean;
  /** Another node has been seen since the last beat of this one, and one of the two has no Redis. */
  hasUnlinkedPeer: boolean;
}

/** Refreshes the presence of all of a node's users at once. */
export async function beat(
  sql: Sql,
  node: { id: string; usesRedis: boolean; lastBeatAt: Date },
  now: Date,
): Promise<Heartbeat> {
  const [heartbeat] = await sql.rows<Heartbeat>(
    `INSERT INTO nodes VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET seen_at = $3
     RETURNING xmax = 0 AS is_new,
       EXISTS (SELECT FROM nodes WHERE id <> $1 AND seen_at > $4 AND NOT (uses_redis AND $2)) AS has_unlinked_peer`,
    [node.id, node.usesRedis, now, node.lastBeatAt],
  );
  return heartbeat as Heartbeat;
}

export async function savePresence(
  sql: Sql,
  nodeId: string,
  userIds: number[],
  leftAt: (Date | null)[],
): Promise<void> {
  await sql.rows(
    `INSERT INTO presence (node_id, user_id, left_at) SELECT $1, * FROM unnest($2::int[], $3::timestamptz[])
     ON CONFLICT (user_id, node_id) DO UPDATE SET left_at = excluded.left_at`,
    [nodeId, userIds, leftAt],
  );
}

/** A player whom the server moves is always there. */
export async function onlineAmong(sql: Sql, userIds: readonly number[], now: Date): Promise<Set<number>> {
  const online = await sql.rows<{ userId: number }>(
    `SELECT user_id FROM ${ONLINE} WHERE user_id = ANY($2)
     UNION SELECT id FROM users WHERE id = ANY($2) AND kind <> 'ACCOUNT' AND deleted_at IS NULL`,
    [before(now, NODE_SILENCE_MS), userIds],
  );
  return new Set(online.map(({ userId }) => userId));
}

export async function countOnline(sql: Sql, now: Date): Promise<number> {
  const [row] = await sql.rows<{ count: number }>(`SELECT count(DISTINCT user_id)::int FROM ${ONLINE}`, [
    before(now, NODE_SILENCE_MS),
  ]);
  return row?.count ?? 0;
}
