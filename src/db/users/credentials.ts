import { In } from 'typeorm';
import { Credential } from '@/entities/credential';
import type { Sql } from '../core/sql';

export type { Credential };

export async function insertCredential(sql: Sql, credential: Omit<Credential, 'id'>): Promise<Credential> {
  const { identifiers } = await sql.orm((manager) => manager.insert(Credential, credential));
  return { ...credential, id: (identifiers[0] as Pick<Credential, 'id'>).id };
}

export async function findCredential(sql: Sql, tokenHash: string): Promise<Credential | null> {
  const [credential] = await sql.rows<Credential>('SELECT * FROM credentials WHERE token_hash = $1', [
    tokenHash,
  ]);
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

export async function deleteCredentials(sql: Sql, ids: number[]): Promise<void> {
  await sql.orm((manager) => manager.delete(Credential, { id: In(ids) }));
}

/** Gives the ids of the sessions that ended. */
export async function deleteSessions(sql: Sql, userId: number, exceptId: number | null): Promise<number[]> {
  const ended = await sql.rows<{ id: number }>(
    `DELETE FROM credentials WHERE user_id = $1 AND kind = 'SESSION' AND id IS DISTINCT FROM $2 RETURNING id`,
    [userId, exceptId],
  );
  return ended.map(({ id }) => id);
}

export async function missingCredentials(sql: Sql, ids: number[]): Promise<number[]> {
  const missing = await sql.rows<{ id: number }>(
    'SELECT id FROM unnest($1::int[]) AS id EXCEPT SELECT id FROM credentials WHERE id = ANY($1)',
    [ids],
  );
  return missing.map(({ id }) => id);
}
