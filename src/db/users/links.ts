import { MoreThan } from 'typeorm';
import { Link } from '@/entities/link';
import type { Sql } from '../core/sql';

export type { Link };

export async function insertLink(sql: Sql, link: Link): Promise<void> {
  await sql.orm((manager) => manager.insert(Link, link));
}

export function findLink(
  sql: Sql,
  tokenHash: string,
  purpose: Link['purpose'],
  now: Date,
): Promise<Link | null> {
  return sql.orm((manager) => manager.findOneBy(Link, { tokenHash, purpose, expiresAt: MoreThan(now) }));
}

export async function deleteLinks(
  sql: Sql,
  which: Partial<Pick<Link, 'userId' | 'purpose' | 'tokenHash'>>,
): Promise<void> {
  await sql.orm((manager) => manager.delete(Link, which));
}
