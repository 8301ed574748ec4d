import { Any, LessThanOrEqual } from 'typeorm';
import { Credential } from '@/entities/credential';
import type { Sql } from '../core/sql';

export type { Credential };

type HeldCredential = Credential & { suspended: boolean };

export async function insertCredential(sql: Sql, credential: Omit<Credential, 'id'>): Promise<Credential> {
  const { identifiers } = await sql.orm((manager) => manager.insert(Credential, credential));
  return { ...credential, id: (identifiers[0] as Pick<Credential, 'id'>).id };
}

/** Written out, as every move over HTTP begins with it. */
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

export async function deleteCredentials(sql: Sql, ids: number[]): Promise<void> {
  await sql.orm((manager) => manager.delete(Credential, { id: Any(ids) }));
}

/** Gives the ids of the sessions that ended. The account must be locked, so that none opens meanwhile. */
export async function deleteSessions(sql: Sql, userId: number, exceptId: number | null): Promise<number[]> {
  const sessions = await sql.orm((manager) => manager.findBy(Credential, { userId, kind: 'SESSION' }));
  const ended = sessions.map(({ id }) => id).filter((id) => id !== exceptId);
  await deleteCredentials(sql, ended);
  return ended;
}

/** Those that have ended, or whose user is suspended. */
export async function unusableCredentials(sql: Sql, ids: number[]): Promise<number[]> {
  const missing = await sql.rows<{ id: number }>(
    `SELECT id FROM unnest($1::int[]) AS id EXCEPT SELECT id FROM credentials
     WHERE id = ANY($1) AND user_id NOT IN (SELECT id FROM users WHERE suspended)`,
    [ids],
  );
  return missing.map(({ id }) => id);
}
