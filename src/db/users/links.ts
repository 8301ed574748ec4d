import { MoreThan } from 'typeorm';
import { Link } from '@/entities/link';
import type { Sql } from '../core/sql';

export type { Link };

export async function insertLink(sql: Sql, link: Link): Promise<void> {
  await sql.orm((manager) => manager.insert(Link, link));
}

export type AccountLink = Required<Link>;

export async function findLink(sql: Sql, tokenHash: string, now: Date): Promise<AccountLink | null> {
  const [link] = await sql.orm((manager) =>
    manager.find(Link, { where: { tokenHash, expiresAt: MoreThan(now) }, relations: { account: true } }),
  );
  return (link as AccountLink | undefined) ?? null;
}

export async function keepConfirmations(sql: Sql, userId: number, expiresAt: Date): Promise<void> {
  await sql.orm((manager) => manager.update(Link, { userId, purpose: 'VERIFY' }, { expiresAt }));
}

export async function deleteLinks(
  sql: Sql,
  which: Partial<Pick<Link, 'userId' | 'purpose' | 'tokenHash'>>,
): Promise<void> {
  await sql.orm((manager) => manager.delete(Link, which));
}
