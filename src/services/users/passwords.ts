import { hash, verify } from '@node-rs/argon2';
import type { Account } from '@/entities/accounts';
import { PASSWORD_LENGTH } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import type { Rates } from '../rates';

/** Keyboards spell the same accented letter in different ways. */
function canonical(password: string): string {
  return password.normalize('NFKC');
}

/** Argon2id, at the library's defaults, which are OWASP's. */
export function hashPassword(password: string): Promise<string> {
  const { length } = [...password.normalize('NFC')];
  if (length < PASSWORD_LENGTH.min || length > PASSWORD_LENGTH.max) {
    throw new Refusal('PASSWORD_LENGTH', PASSWORD_LENGTH);
  }
  return hash(canonical(password));
}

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
  if (!(await verify(account.passwordHash, canonical(password)))) return false;
  await rates.refund('namePasswords', source);
  await rates.refund('accountPasswords', account.userId);
  return true;
}
