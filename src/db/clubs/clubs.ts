import { In } from 'typeorm';
import { Club } from '@/entities/club';
import { OWNERS_SHOWN } from '@/lib/club/rules';
import { type AgeKey, indexDirection, type Slice } from '../core/keyset';
import type { Sql } from '../core/sql';
import { UNFINISHED } from '../games/read';

export type { Club };

export async function insertClub(sql: Sql, club: Club): Promise<void> {
  await sql.orm((manager) => manager.insert(Club, club));
}

export function findClubByCode(sql: Sql, code: string): Promise<Club | null> {
  return sql.orm((manager) => manager.findOneBy(Club, { code }));
}

export function findClubs(sql: Sql, ids: readonly string[]): Promise<Club[]> {
  return sql.orm((manager) => manager.find(Club, { where: { id: In(ids) }, order: { id: 'ASC' } }));
}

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
  const [club] = await sql.rows<Club>('UPDATE clubs SET version = version + 1 WHERE id = $1 RETURNING *', [
    id,
  ]);
  return club ?? null;
}

export async function updateClub(sql: Sql, id: string, changes: Partial<Club>): Promise<void> {
  await sql.orm((manager) => manager.update(Club, { id }, changes));
}

/** Its games stay, without the names that it gave their players. */
export async function deleteClub(sql: Sql, id: string): Promise<void> {
  await sql.rows('DELETE FROM unseen_endings USING games WHERE games.id = game_id AND club_id = $1', [id]);
  await sql.rows(`UPDATE games SET group_names = '{NULL,NULL}' WHERE club_id = $1 AND NOT ${UNFINISHED}`, [
    id,
  ]);
  await sql.orm((manager) => manager.delete(Club, { id }));
}
