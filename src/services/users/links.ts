import { findAccountsByConfirmedEmail, lockAccount, updateAccount } from '@/db/users/accounts';
import { deleteSessions } from '@/db/users/credentials';
import { deleteLinks, findLink, insertLink, type Link } from '@/db/users/links';
import type { Sql } from '@/db/core/sql';
import { findUsers } from '@/db/users/users';
import { Refusal } from '@/lib/refusal';
import { after, DAY, HOUR } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Caller } from './caller';
import { parseEmail, requireMail, sendLink, spendMail } from './email';
import { hashPassword, hashToken, TOKEN_LENGTH } from './secrets';
import { openSession, type Session } from './sessions';

export const LINKS = {
  VERIFY: { path: '/account/verify', lifeMs: DAY, life: '24 hours' },
  RESET: { path: '/account/reset', lifeMs: HOUR, life: 'one hour' },
};

/** Single-use links: confirming an address and resetting a password. */
export class Links {
  constructor(private readonly deps: Dependencies) {}

  async mint(purpose: Link['purpose'], userId: number, email: string | null): Promise<string> {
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

  async verifyEmail(token: string): Promise<void> {
    await this.use('VERIFY', token, (sql, userId) => updateAccount(sql, userId, { emailVerified: true }));
  }

  /** Answers the same whether or not the address is known. */
  async requestReset({ ip }: Caller, typed: string): Promise<void> {
    const { deps } = this;
    requireMail(deps);
    const email = parseEmail(typed);
    await spendMail(deps, ip, email);
    for (const account of await findAccountsByConfirmedEmail(deps.database, email)) {
      await sendLink(deps, deps.database, 'RESET', account.userId, account.email ?? email);
    }
  }

  async resetPassword({ ip }: Caller, token: string, password: string): Promise<Session> {
    await this.deps.rates.spend('ipPasswords', ip);
    const passwordHash = await hashPassword(password);
    const { ended, session } = await this.use('RESET', token, async (sql, userId) => {
      await updateAccount(sql, userId, { passwordHash });
      const ended = await deleteSessions(sql, userId, null);
      return { ended, session: await openSession(this.deps, sql, (await findUsers(sql, [userId]))(userId)) };
    });
    this.deps.events.publish({ kind: 'credentialsEnded', payload: ended });
    return session;
  }

  private use<T>(
    purpose: Link['purpose'],
    token: string,
    work: (sql: Sql, userId: number) => Promise<T>,
  ): Promise<T> {
    return this.deps.database.transaction(async (sql) => {
      const find = (): Promise<Link | null> => findLink(sql, hashToken(token), purpose, this.deps.clock());
      const link = await find();
      const account = link && (await lockAccount(sql, link.userId));
      // Looked up again under the lock, so that of two uses at once only one finds it.
      if (!link || !(await find()) || (link.email !== null && link.email !== account?.email)) {
        throw new Refusal('DEAD_LINK');
      }
      await deleteLinks(sql, { userId: link.userId, purpose });
      return work(sql, link.userId);
    });
  }
}
