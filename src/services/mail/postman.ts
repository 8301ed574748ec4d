import { findAccount, updateAccount } from '@/db/users/accounts';
import { deleteMail, leaseMail, type OutboxEntry, postponeMail } from '@/db/mail/outbox';
import { findUsers } from '@/db/users/users';
import { after, MINUTE, SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Links } from '../users/links';
import type { Letter } from './letter';
import { confirmationLetter, resetLetter } from './letters';
import type { Reminders } from './reminders';

/** Resolves with "refused" when the mail server says no for good, and rejects when a later try might work. */
export type Send = (to: { name: string; address: string }, letter: Letter) => Promise<'sent' | 'refused'>;

export const SENDS_AT_ONCE = 5;
/** Renewed while a send lasts, so it runs out only when a node has died. */
const LEASE_MS = 30 * SECOND;
const MAX_BACKOFF_MS = 15 * MINUTE;

/** Empties the outbox. No request ever waits for this. */
export class Postman {
  private readonly sending = new Set<string>();
  /** Dealt with, but still in the outbox because the database was away. */
  private readonly unrecorded = new Map<string, () => Promise<void>>();

  constructor(
    private readonly deps: Dependencies,
    private readonly links: Links,
    private readonly reminders: Reminders,
    private readonly send: Send,
  ) {}

  async deliverDue(stopping: AbortSignal): Promise<void> {
    const { database, clock } = this.deps;
    for (const record of this.unrecorded.values()) await record();
    while (!stopping.aborted) {
      const entries = await leaseMail(database, clock(), after(clock(), LEASE_MS), SENDS_AT_ONCE);
      const results = await Promise.allSettled(entries.map((entry) => this.deliver(entry)));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
      // If none got through, the mail server is down: leave the rest for the next round.
      if (!results.some((result) => result.status === 'fulfilled' && result.value)) return;
    }
  }

  async renewLeases(): Promise<void> {
    if (this.sending.size > 0)
      await postponeMail(this.deps.database, [...this.sending], after(this.deps.clock(), LEASE_MS));
  }

  /** False if the message must be tried again. */
  private async deliver(entry: OutboxEntry): Promise<boolean> {
    const { database, clock, log } = this.deps;
    const { id, userId, kind, email, attempts } = entry;
    const { name } = (await findUsers(database, [userId]))(userId);
    const letter = await this.compose(entry, name);
    if (letter) {
      this.sending.add(id);
      const outcome = await this.send({ name, address: email }, letter).catch((error: Error) => error);
      this.sending.delete(id);
      if (outcome instanceof Error) {
        log.warn(
          { userId, kind, attempts, reason: outcome.message },
          'Mail was not sent and will be tried again',
        );
        await postponeMail(
          database,
          [id],
          after(clock(), Math.min(2 ** (attempts - 1) * SECOND, MAX_BACKOFF_MS)),
        );
        return false;
      }
      if (outcome === 'refused') log.warn({ userId, kind }, 'The mail server refused a message for good');
    }
    const remindedAt = letter && kind === 'REMINDER' ? clock() : null;
    const record = async (): Promise<void> => {
      if (remindedAt) await updateAccount(database, userId, { remindedAt });
      await deleteMail(database, id);
      this.unrecorded.delete(id);
    };
    this.unrecorded.set(id, record);
    await record();
    return true;
  }

  /** Null if the message no longer applies. */
  private async compose({ userId, kind, email }: OutboxEntry, name: string): Promise<Letter | null> {
    const account = await findAccount(this.deps.database, userId);
    // An unconfirmed address gets a confirmation and nothing else.
    if (account?.email !== email || account.emailVerified === (kind === 'VERIFY')) return null;
    if (kind === 'REMINDER') return this.reminders.letterFor(account, name);
    const url = await this.links.mint(kind, userId, email);
    return kind === 'VERIFY' ? confirmationLetter(name, url) : resetLetter(name, url);
  }
}
