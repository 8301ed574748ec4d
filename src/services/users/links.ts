import type { Sql } from '@/db/core/sql';
import { findAccountsByConfirmedEmail, lockAccount, updateAccount } from '@/db/users/accounts';
import { deleteCredentials } from '@/db/users/credentials';
import {
  type AccountLink,
  deleteLinks,
  findLink,
  insertLink,
  keepConfirmations,
  type Link,
} from '@/db/users/links';
import { findUsers } from '@/db/users/users';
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

function isDone({ purpose, account }: AccountLink): boolean {
  return purpose === 'VERIFY' && account.emailVerified;
}

/** Single-use links: confirming an address and resetting a password. */
export class Links {
  constructor(private readonly deps: Dependencies) {}

  async create(purpose: LinkPurpose, userId: number, email: string | null): Promise<string> {
    const { database, randomText, clock, publicUrl } = this.deps;
    const { path, lifeMs } = LINKS[purpose];
    const token = randomText(TOKEN_LENGTH);
    await insertLink(database, {
      tokenHash: hashToken(token),
      userId,
      purpose,
      email,
      expiresAt: after(clock(), lifeMs),
    });
    return `${publicUrl}${path}?token=${token}`;
  }

  /** What a link is for, without using it. Null if it is dead. */
  async view(token: string): Promise<LinkView | null> {
    const { database } = this.deps;
    const link = await this.find(database, token);
    if (!link) return null;
    const user = (await findUsers(database, [link.userId]))(link.userId);
    return { purpose: link.purpose, user, done: isDone(link) };
  }

  async verifyEmail(token: string): Promise<void> {
    await this.use('VERIFY', token, async (sql, userId) => {
      await updateAccount(sql, userId, { emailVerified: true });
      // The links stay so that their page can say "confirmed already". A change of address deletes them.
      await keepConfirmations(sql, userId, after(this.deps.clock(), YEAR));
    });
  }

  /** Answers the same whether or not the address is known. */
  async requestReset({ ip }: Caller, typed: string): Promise<void> {
    const { deps } = this;
    if (!deps.mailEnabled) throw new Refusal('NO_MAIL');
    const email = parseEmail(typed);
    await spendMail(deps, ip, { kind: 'RESET', email });
    for (const account of await findAccountsByConfirmedEmail(deps.database, email)) {
      await queueLink(deps, deps.database, account.userId, { kind: 'RESET', email: account.email ?? email });
    }
  }

  async resetPassword({ ip }: Caller, token: string, password: string): Promise<Session> {
    await this.deps.rates.spend('ipPasswords', ip);
    const passwordHash = await hashPassword(password);
    const { ended, session } = await this.use('RESET', token, async (sql, userId) => {
      await updateAccount(sql, userId, { passwordHash });
      await deleteLinks(sql, { userId, purpose: 'RESET' });
      // API tokens go too, as whoever had taken the account may have made some.
      const ended = await deleteCredentials(sql, { userId });
      return { ended, session: await openSession(this.deps, sql, (await findUsers(sql, [userId]))(userId)) };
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

  private async find(sql: Sql, token: string): Promise<AccountLink | null> {
    const link = await findLink(sql, hashToken(token), this.deps.clock());
    return link && (link.email === null || isSameEmail(link.email, link.account.email)) ? link : null;
  }
}
