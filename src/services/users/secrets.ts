import { hash } from 'node:crypto';
import type { Sql } from '@/db/core/sql';
import { Credential } from '@/entities/accounts';
import type { Dependencies } from '../dependencies';

/** Over 200 random bits, which is why a fast hash is enough. */
export const TOKEN_LENGTH = 40;

export function hashToken(token: string): string {
  return hash('sha256', token.trim());
}

/** Makes a session or an API token. Only the token's hash is stored. */
export async function issueCredential(
  { randomText, clock }: Dependencies,
  sql: Sql,
  holder: Pick<Credential, 'userId' | 'kind' | 'label'>,
): Promise<{ token: string; credential: Credential }> {
  const [token, now] = [randomText(TOKEN_LENGTH), clock()];
  const fields = { ...holder, tokenHash: hashToken(token), createdAt: now, lastUsedAt: now };
  const credential = await sql.orm((manager) => manager.save(Credential, fields, { transaction: false }));
  return { token, credential };
}
