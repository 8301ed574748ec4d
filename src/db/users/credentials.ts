import { type FindOptionsWhere, Not } from 'typeorm';
import { Credential, DeviceCode } from '@/entities/accounts';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

type HeldCredential = Credential & { suspended: boolean };

/** Plain SQL for speed, as every request over HTTP begins with it. */
export async function findCredential(sql: Sql, tokenHash: string): Promise<HeldCredential | null> {
  const [credential] = await sql.rows<HeldCredential>(
    `SELECT *, (SELECT suspended FROM users WHERE id = user_id) FROM credentials WHERE token_hash = $1`,
    [tokenHash],
  );
  return credential ?? null;
}

/** Gives the ids of those that it deleted. */
export async function deleteCredentials(sql: Sql, which: FindOptionsWhere<Credential>): Promise<number[]> {
  const deleted = await sql.orm((manager) =>
    manager.createQueryBuilder().delete().from(Credential).where(which).returning('id').execute(),
  );
  return (deleted.raw as { id: number }[]).map(({ id }) => id);
}

/** The kept session's device code goes too, as it could open a new session. */
export async function deleteOtherSessions(sql: Sql, userId: number, keptId: number): Promise<number[]> {
  await repo(sql, DeviceCode).delete({ credentialId: keptId });
  return deleteCredentials(sql, { userId, kind: 'SESSION', id: Not(keptId) });
}

/** Those of `ids` that no longer exist, or whose user is suspended. */
export async function unusableCredentials(sql: Sql, ids: number[]): Promise<number[]> {
  const missing = await sql.rows<{ id: number }>(
    `SELECT id FROM unnest($1::int[]) AS id EXCEPT SELECT id FROM credentials
     WHERE id = ANY($1) AND user_id NOT IN (SELECT id FROM users WHERE suspended)`,
    [ids],
  );
  return missing.map(({ id }) => id);
}
