import { MoreThan, Raw } from 'typeorm';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import { lockAccount, updateAccount } from '@/db/users/accounts';
import { deleteCredentials } from '@/db/users/credentials';
import { findUser } from '@/db/users/users';
import { Account, Link } from '@/entities/accounts';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { after, DAY, HOUR, YEAR } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Caller } from './caller';
import { isSameEmail, parseEmail, queueLink, spendMail } from './email';
import { hashPassword } from './passwords';
import { hashToken, TOKEN_LENGTH } from './secrets';
import { openSession, type Session } from './sessions';

const LINKS = {
  VERIFY: { path: '/account/verify', lifeMs: DAY },
  RESET: { path: '/account/reset', lifeMs: HOUR },
};

export type LinkPurpose = Link['purpose'];

export interface LinkView {
  purpose: LinkPurpose;
  user: Profile;
  done: boolean;
}

function isDone({ purpose, account }: Link): boolean {
  return purpose === 'VERIFY' && account.emailVerified;
}

/** Single-use links: confirming an address and resetting a password. */
export class Links {
  constructor(private readonly deps: Dependencies) {}

  async create(purpose: LinkPurpose, userId: number, email: string | null): Promise<string> {
    const { database, randomText, clock, publicUrl } = this.deps;
    const { path, lifeMs } = LINKS[purpose];
    const token = randomText(TOKEN_LENGTH);
    const expiresAt = after(clock(), lifeMs);
    await repo(database, Link).insert({ tokenHash: hashToken(token), userId, purpose, email, expiresAt });
    return `${publicUrl}${path}?token=${token}`;
  }

  /** What a link is for, without using it. Null if it is dead. */
  async view(token: string): Promise<LinkView | null> {
    const { database } = this.deps;
    const link = await this.find(database, token);
    return link && { purpose: link.purpose, user: await findUser(database, link.userId), done: isDone(link) };
  }

  async verifyEmail(token: string): Promise<void> {
    await this.use('VERIFY', token, async (sql, userId) => {
      await updateAccount(sql, userId, { emailVerified: true });
      // The links stay so that their page can say "confirmed already". A change of address deletes them.
      const expiresAt = after(this.deps.clock(), YEAR);
      await repo(sql, Link).update({ userId, purpose: 'VERIFY' }, { expiresAt });
    });
  }

  /** Answers the same whether or not the address is known. */
  async requestReset({ ip }: Caller, typed: string): Promise<void> {
    const { deps } = this;
    if (!deps.mailEnabled) throw new Refusal('NO_MAIL');
    const email = parseEmail(typed);
    await spendMail(deps, ip, { kind: 'RESET', email });
    const sameAddress = Raw((column) => `lower(${column}) = lower(:email)`, { email });
    const confirmed = await repo(deps.database, Account).findBy({ email: sameAddress, emailVerified: true });
    for (const account of confirmed)
      await queueLink(deps, deps.database, account.userId, { kind: 'RESET', email: account.email ?? email });
  }

  async resetPassword({ ip }: Caller, token: string, password: string): Promise<Session> {
    await this.deps.rates.spend('ipPasswords', ip);
    const passwordHash = await hashPassword(password);
    const { ended, session } = await this.use('RESET', token, async (sql, userId) => {
      await updateAccount(sql, userId, { passwordHash });
      await repo(sql, Link).delete({ userId, purpose: 'RESET' });
      // API tokens go too, as whoever had taken the account may have made some.
      const ended = await deleteCredentials(sql, { userId });
      return { ended, session: await openSession(this.deps, sql, await findUser(sql, userId)) };
    });
    this.deps.events.publish({ kind: 'credentialsEnded', payload: ended });
    return session;
  }

  private use<T>(
    purpose: LinkPurpose,
    token: string,
    work: (sql: Sql, userId: number) => Promise<T>,
  ): Promise<T> {
    return this.deps.database.transaction(async (sql) => {
      const seen = await this.find(sql, token);
      if (seen) await lockAccount(sql, seen.userId);
      // Looked up again under the lock, so that of two uses at once only one goes through.
      const link = seen && (await this.find(sql, token));
      if (link?.purpose !== purpose || isDone(link)) throw new Refusal('DEAD_LINK');
      return work(sql, link.userId);
    });
  }

  private async find(sql: Sql, token: string): Promise<Link | null> {
    const where = { tokenHash: hashToken(token), expiresAt: MoreThan(this.deps.clock()) };
    const [link] = await repo(sql, Link).find({ where, relations: { account: true } });
    return link && (link.email === null || isSameEmail(link.email, link.account.email)) ? link : null;
  }
}
