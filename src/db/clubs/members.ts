import { keyBy, uniq } from 'es-toolkit';
import { In } from 'typeorm';
import { Member } from '@/entities/clubs';
import { nameKey } from '@/lib/names';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

export type MemberKey = Pick<Member, 'clubId' | 'userId'>;

/** SQL for "this user is in this club". */
export function isMember(clubId: string, userId: string): string {
  return `EXISTS (SELECT FROM members WHERE members.club_id = ${clubId} AND members.user_id = ${userId})`;
}

/** With their clubs and users, in the order of the keys. Null for someone who is not a member. */
export async function findMembers(sql: Sql, keys: readonly MemberKey[]): Promise<(Member | null)[]> {
  const where = {
    clubId: In(uniq(keys.map(({ clubId }) => clubId))),
    userId: In(uniq(keys.map(({ userId }) => userId))),
  };
  const found = await repo(sql, Member).find({ where, relations: { club: true, user: true } });
  const keyOf = ({ clubId, userId }: MemberKey): string => `${clubId} ${userId}`;
  const byKey = keyBy(found, keyOf);
  return keys.map((key) => byKey[keyOf(key)] ?? null);
}

/** In order of joining, with their users. */
export function listMembers(sql: Sql, clubId: string): Promise<Member[]> {
  return repo(sql, Member).find({ where: { clubId }, relations: { user: true }, order: { position: 'ASC' } });
}

/** In order of joining, with their clubs and user. */
export function listMemberships(sql: Sql, userId: number): Promise<Member[]> {
  const relations = { club: true, user: true };
  return repo(sql, Member).find({ where: { userId }, relations, order: { position: 'ASC' } });
}

/** By their name on the site, or else by their name in the club. */
export async function findMemberNamed(sql: Sql, clubId: string, name: string): Promise<Member | null> {
  const key = nameKey(name);
  const where = [
    { clubId, user: { nameKey: key } },
    { clubId, nameKey: key },
  ];
  const found = await repo(sql, Member).find({ where, relations: { user: true } });
  return found.find(({ user }) => user.nameKey === key) ?? found[0] ?? null;
}

export async function deleteMember(sql: Sql, key: MemberKey): Promise<void> {
  await repo(sql, Member).delete(key);
  await sql.rows(
    'DELETE FROM unseen_endings USING games WHERE games.id = game_id AND club_id = $1 AND user_id = $2',
    [key.clubId, key.userId],
  );
}

/** Makes the longest member an owner, unless the club has one who can act. The suspended come last. */
export async function ensureOwner(sql: Sql, clubId: string): Promise<void> {
  await sql.rows(
    `UPDATE members SET is_owner = true WHERE club_id = $1 AND NOT is_owner AND user_id = (
       SELECT user_id FROM members JOIN users ON id = user_id WHERE club_id = $1
       ORDER BY suspended, is_owner DESC, position LIMIT 1)`,
    [clubId],
  );
}

/** The clubs that a user is in, or in which games of theirs have been voided. */
export async function findClubIdsOf(sql: Sql, userId: number): Promise<string[]> {
  const clubs = await sql.rows<{ clubId: string }>(
    `SELECT club_id FROM members WHERE user_id = $1
     UNION SELECT club_id FROM games WHERE (host_id = $1 OR guest_id = $1) AND voided AND club_id IS NOT NULL`,
    [userId],
  );
  return clubs.map(({ clubId }) => clubId);
}
