import validator from 'validator';
import type { Sql } from '@/db/core/sql';
import { enqueueMail } from '@/db/mail/outbox';
import type { Link } from '@/entities/accounts';
import { Refusal } from '@/lib/refusal';
import { type Language, languageOf, LANGUAGES } from '@/lib/words/languages';
import type { Dependencies } from '../dependencies';

interface LinkMail {
  kind: Link['purpose'];
  email: string;
}

export function parseEmail(typed: string): string {
  const email = typed.trim().normalize('NFC');
  // A quoted local part could hold anything, line breaks included.
  if (!/["\s\p{C}]/u.test(email) && validator.isEmail(email)) return email;
  throw new Refusal('BAD_EMAIL');
}

export function isSameEmail(one: string | null, other: string | null): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}

export function parseLanguage(tag: string): Language {
  const language = languageOf(tag);
  if (!language) throw new Refusal('UNKNOWN_LANGUAGE', { known: Object.keys(LANGUAGES).join(', ') });
  return language;
}

/** Charges the limits on mail, whether or not the address is known, so that a refusal does not give that away. */
export async function spendMail(
  { rates, mailEnabled }: Dependencies,
  ip: string,
  { kind, email }: LinkMail,
): Promise<void> {
  if (!mailEnabled) return;
  await rates.spend('ipMail', ip);
  // Each kind has its own count, so that confirmations never use up the resets.
  await rates.spend('recipientMail', `${kind} ${email.toLowerCase()}`);
}

export async function queueLink(deps: Dependencies, sql: Sql, userId: number, mail: LinkMail): Promise<void> {
  if (deps.mailEnabled) await enqueueMail(sql, { userId, ...mail }, deps.clock());
}
