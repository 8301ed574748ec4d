import validator from 'validator';
import { enqueueMail } from '@/db/mail/outbox';
import type { Sql } from '@/db/core/sql';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';

export function parseEmail(typed: string): string {
  const email = typed.trim().normalize('NFC');
  // A quoted local part could hold anything, line breaks included.
  if (!/["\s\p{C}]/u.test(email) && validator.isEmail(email)) return email;
  throw new Refusal('BAD_EMAIL');
}

export function isSameEmail(one: string | null, other: string | null): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}

/** Counted by the address as typed, so a refusal says nothing about whether it is known. */
export async function spendMail(
  { rates, mailEnabled }: Dependencies,
  ip: string,
  email: string,
): Promise<void> {
  if (!mailEnabled) return;
  await rates.spend('ipMail', ip);
  await rates.spend('recipientMail', email.toLowerCase());
}

export async function sendLink(
  deps: Dependencies,
  sql: Sql,
  kind: 'VERIFY' | 'RESET',
  userId: number,
  email: string,
): Promise<void> {
  if (deps.mailEnabled) await enqueueMail(sql, { userId, kind, email }, deps.clock());
}

export function requireMail({ mailEnabled }: Dependencies): void {
  if (!mailEnabled) throw new Refusal('NO_MAIL');
}
