import { Account } from '@/entities/accounts';
import { Refusal } from '@/lib/refusal';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

export async function insertAccount(
  sql: Sql,
  account: Pick<Account, 'userId' | 'passwordHash' | 'email' | 'language' | 'unsubscribeToken'>,
): Promise<void> {
  await repo(sql, Account).insert(account);
}

export async function requireAccount(sql: Sql, userId: number): Promise<Account> {
  const account = await repo(sql, Account).findOneBy({ userId });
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

export async function updateAccount(sql: Sql, userId: number, changes: Partial<Account>): Promise<void> {
  await repo(sql, Account).update({ userId }, changes);
}
