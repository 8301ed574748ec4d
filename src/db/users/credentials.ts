import { Any, type FindOptionsWhere, LessThanOrEqual, Not } from 'typeorm';
import { Credential } from '@/entities/credential';
import type { Sql } from '../core/sql';
import { deleteDeviceCode } from './device-codes';

export type { Credential };

type HeldCredential = Credential & { suspended: boolean };

export function insertCredential(sql: Sql, credential: Omit<Credential, 'id'>): Promise<Credential> {
  return sql.orm((manager) => manager.save(Credential, credential, { transaction: false }));
}

/** Plain SQL for speed, as every request over HTTP begins with it. */
export async function findCredential(sql: Sql, tokenHash: string): Promise<HeldCredential | null> {
  const [credential] = await sql.rows<HeldCredential>(
    `SELECT *, (SELECT suspended FROM users WHERE id = user_id) FROM credentials WHERE token_hash = $1`,
    [tokenHash],
  );
  return credential ?? null;
}

export function listApiTokens(sql: Sql, userId: number): Promise<Credential[]> {
  return sql.orm((manager) =>
    manager.find(Credential, { where: { userId, kind: 'API' }, order: { id: 'DESC' } }),
  );
}

export async function touchCredential(sql: Sql, id: number, lastUsedAt: Date): Promise<void> {
  await sql.orm((manager) => manager.update(Credential, { id }, { lastUsedAt }));
}

export async function touchApiTokens(sql: Sql, ids: number[], unusedSince: Date, now: Date): Promise<void> {
  const stale = { id: Any(ids), kind: 'API' as const, lastUsedAt: LessThanOrEqual(unusedSince) };
  await sql.orm((manager) => manager.update(Credential, stale, { lastUsedAt: now }));
}

/** Gives the ids of those that it deleted. */
export async function deleteCredentials(sql: Sql, which: FindOptionsWhere<Credential>): Promise<number[]> {
  const deleted = await sql.orm((manager) =>
    manager.createQueryBuilder().delete().from(Credential).where(which).returning('id').execute(),
  );
  return (deleted.raw as { id: number }[]).map(({ id }) => id);
}

/** The kept session's device code goes too, as it is a way to another. */
export async function deleteOtherSessions(sql: Sql, userId: number, keptId: number): Promise<number[]> {
  await deleteDeviceCode(sql, { credentialId: keptId });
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
