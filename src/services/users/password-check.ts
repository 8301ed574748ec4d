import type { Account } from '@/db/users/accounts';
import { Refusal } from '@/lib/refusal';
import type { Rates } from '../rates';
import { passwordMatches } from './secrets';

/** Every guess at a password, at sign-in or elsewhere, counts towards the same limits. */
export async function checkPassword(
  rates: Rates,
  ip: string,
  account: Account | null,
  password: string,
): Promise<boolean> {
  await rates.spend('ipPasswords', ip);
  if (!account?.passwordHash) return false;
  const source = `${account.userId} ${ip}`;
  await rates.spend('namePasswords', source);
  await rates.spend('accountPasswords', account.userId);
  if (!(await passwordMatches(account.passwordHash, password))) return false;
  await rates.refund('namePasswords', source);
  await rates.refund('accountPasswords', account.userId);
  return true;
}

export async function requireCurrentPassword(
  rates: Rates,
  ip: string,
  account: Account,
  password: string | null,
): Promise<void> {
  if (!account.passwordHash) return;
  if (!password) throw new Refusal('PASSWORD_NEEDED');
  if (!(await checkPassword(rates, ip, account, password))) {
    throw new Refusal('WRONG_PASSWORD');
  }
}
