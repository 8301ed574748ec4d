import { hash as digest } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { PASSWORD_LENGTH } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';

/** Over 200 random bits, which is why a fast hash is enough. */
export const TOKEN_LENGTH = 40;

export function hashToken(token: string): string {
  return digest('sha256', token.trim());
}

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

export function passwordMatches(passwordHash: string, password: string): Promise<boolean> {
  return verify(passwordHash, canonical(password));
}
