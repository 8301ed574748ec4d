import { escapeRegExp } from 'es-toolkit';
import { In } from 'typeorm';
import { repo } from '@/db/core/repo';
import { leaseMail } from '@/db/mail/outbox';
import { findUser } from '@/db/users/users';
import { Account, OutboxEntry } from '@/entities/accounts';
import { after, DAY, SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { allFinished, backoffMs, translatorFor } from '../outboxes';
import type { Links } from '../users/links';
import type { Letter } from './letter';
import { confirmationLetter, resetLetter } from './letters';
import type { Reminders } from './reminders';

interface Failure {
  /** What the mail server said, or why it could not be reached. */
  reply: string;
  /** No later try can work. */
  final: boolean;
}

/** Resolves with null once the mail server has taken the message. */
export type Send = (to: { name: string; address: string }, letter: Letter) => Promise<Failure | null>;

export const SENDS_AT_ONCE = 5;
/** How long a node has a message to itself. It is renewed during a send, so it runs out only if the node dies. */
const LEASE_MS = 30 * SECOND;
/** A message is given up after this long, as nobody is waiting for it any more. */
const USEFUL_FOR_MS: Record<OutboxEntry['kind'], number> = { VERIFY: 3 * DAY, RESET: DAY, REMINDER: DAY };

/** Replies often quote the recipient, who must not be in a log that outlives their account. */
function withoutRecipient(reply: string, email: string): string {
  const localPart = escapeRegExp(email.slice(0, email.lastIndexOf('@')));
  const quoted = new RegExp(
    `[^\\s<("]+@[^\\s>)",;:]+|(?<=^|[\\s<("'])${localPart}(?=$|[\\s>)"',;:]|\\.+(?:\\s|$))`,
    'giu',
  );
  return reply.replace(quoted, '[address]');
}

/** Empties the outbox. No request ever waits for this. */
export class Postman {
  private readonly sending = new Set<string>();
  /** Sent or given up, but not yet deleted because the database was unreachable. They must not be sent again. */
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
      const done = await allFinished(entries.map((entry) => this.deliver(entry)));
      // If none got through, the mail server is down: leave the rest for the next round.
      if (!done.includes(true)) return;
    }
  }

  async renewLeases(): Promise<void> {
    const { database, clock } = this.deps;
    const [ids, nextAttemptAt] = [[...this.sending], after(clock(), LEASE_MS)];
    if (ids.length > 0) await repo(database, OutboxEntry).update({ id: In(ids) }, { nextAttemptAt });
  }

  /** False if the message must be tried again. */
  private async deliver(entry: OutboxEntry): Promise<boolean> {
    const { database, clock } = this.deps;
    const { id, userId, kind, email } = entry;
    const { name } = await findUser(database, userId);
    const letter = await this.compose(entry, name);
    const failure = letter && (await this.sendLeased(id, { name, address: email }, letter));
    if (failure && (await this.keepForRetry(entry, failure))) return false;
    const outcome = {
      emailRefused: failure?.final ?? false,
      ...(kind === 'REMINDER' && { remindedAt: clock() }),
    };
    const record = async (): Promise<void> => {
      // This changes nothing if the account has another address by now.
      if (letter) await repo(database, Account).update({ userId, email }, outcome);
      await repo(database, OutboxEntry).delete({ id });
      this.unrecorded.delete(id);
    };
    this.unrecorded.set(id, record);
    await record();
    return true;
  }

  private sendLeased(id: string, ...message: Parameters<Send>): ReturnType<Send> {
    this.sending.add(id);
    return this.send(...message).finally(() => this.sending.delete(id));
  }

  /** False if the message is to be dropped instead. */
  private async keepForRetry(entry: OutboxEntry, failure: Failure): Promise<boolean> {
    const { database, clock, log } = this.deps;
    const { id, userId, kind, email, attempts, queuedAt } = entry;
    const { final } = failure;
    const reply = withoutRecipient(failure.reply, email);
    const facts = { userId, kind, attempts, reason: reply };
    if (final || clock() >= after(queuedAt, USEFUL_FOR_MS[kind])) {
      log.warn(facts, final ? 'The mail server refused a message for good' : 'Mail was given up as too old');
      return false;
    }
    log.warn(facts, 'Mail was not sent and will be tried again');
    const nextAttemptAt = after(clock(), backoffMs(attempts - 1));
    await repo(database, OutboxEntry).update({ id }, { nextAttemptAt, lastReply: reply });
    return true;
  }

  /** Null if the message no longer applies. */
  private async compose({ userId, kind, email }: OutboxEntry, name: string): Promise<Letter | null> {
    const account = await repo(this.deps.database, Account).findOneBy({ userId });
    // An unconfirmed address gets a confirmation and nothing else.
    if (account?.email !== email || account.emailVerified === (kind === 'VERIFY')) return null;
    const t = await translatorFor(account.language);
    if (kind === 'REMINDER') return this.reminders.letterFor(t, account, name);
    const url = await this.links.create(kind, userId, email);
    return kind === 'VERIFY' ? confirmationLetter(t, name, url) : resetLetter(t, name, url);
  }
}
