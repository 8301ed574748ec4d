import { Raw } from 'typeorm';
import { Account } from '@/entities/account';
import { Refusal } from '@/lib/refusal';
import type { Sql } from '../core/sql';

export type { Account };

export async function insertAccount(
  sql: Sql,
  account: Pick<Account, 'userId' | 'passwordHash' | 'email' | 'language' | 'unsubscribeToken'>,
): Promise<void> {
  await sql.orm((manager) => manager.insert(Account, account));
}

export function findAccount(sql: Sql, userId: number): Promise<Account | null> {
  return sql.orm((manager) => manager.findOneBy(Account, { userId }));
}

export async function requireAccount(sql: Sql, userId: number): Promise<Account> {
  const account = await findAccount(sql, userId);
  if (!account) throw new Refusal('ACCOUNT_DELETED');
  return account;
}

/** Holds the account's row until the transaction ends, so that changes to it take turns. */
export async function lockAccount(sql: Sql, userId: number): Promise<Account> {
  const [account] = await sql.rows<Account>('SELECT * FROM accounts WHERE user_id = $1 FOR NO KEY UPDATE', [
    userId,
  ]);
  if (!account) throw new Refusal('ACCOUNT_DELETED');
  return account;
}

export function findAccountsByConfirmedEmail(sql: Sql, email: string): Promise<Account[]> {
  const sameAddress = Raw((column) => `lower(${column}) = lower(:email)`, { email });
  return sql.orm((manager) => manager.findBy(Account, { email: sameAddress, emailVerified: true }));
}

export async function updateAccount(sql: Sql, userId: number, changes: Partial<Account>): Promise<void> {
  await sql.orm((manager) => manager.update(Account, { userId }, changes));
}

/** Changes nothing if the account has another address by now. */
export async function updateAddressee(
  sql: Sql,
  which: { userId: number; email: string },
  changes: Partial<Account>,
): Promise<void> {
  await sql.orm((manager) => manager.update(Account, which, changes));
}

export async function stopReminders(sql: Sql, unsubscribeToken: string): Promise<boolean> {
  const { affected } = await sql.orm((manager) =>
    manager.update(Account, { unsubscribeToken }, { reminders: false }),
  );
  return affected === 1;
}

export async function deleteAccount(sql: Sql, userId: number): Promise<void> {
  await sql.orm((manager) => manager.delete(Account, { userId }));
}
