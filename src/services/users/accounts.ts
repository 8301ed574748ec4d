import { pick } from 'es-toolkit';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import { relist } from '@/db/rankings/relist';
import { lockAccount, requireAccount, updateAccount } from '@/db/users/accounts';
import { deleteOtherSessions } from '@/db/users/credentials';
import { findUser } from '@/db/users/users';
import { Account, Link } from '@/entities/accounts';
import { User } from '@/entities/user';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { Identity, SessionHolder } from './caller';
import { isSameEmail, parseEmail, queueLink, spendMail } from './email';
import { checkPassword, hashPassword } from './passwords';

type Shown = Pick<
  Account,
  'email' | 'emailVerified' | 'emailRefused' | 'reminders' | 'language' | 'renamedFrom'
>;

export type AccountView = Shown & { user: Profile; hasPassword: boolean };

/** What users see and change of their own account. */
export class Accounts {
  constructor(private readonly deps: Dependencies) {}

  async view({ userId, kind }: Identity): Promise<AccountView> {
    const account = await requireAccount(this.deps.database, userId);
    return {
      ...pick(account, ['emailVerified', 'emailRefused', 'reminders', 'language', 'renamedFrom']),
      user: await findUser(this.deps.database, userId),
      // An API token may be in other people's hands, so it does not get the address.
      email: kind === 'SESSION' ? account.email : null,
      hasPassword: account.passwordHash !== null,
    };
  }

  async setPassword(
    holder: SessionHolder,
    password: string,
    currentPassword?: string | null,
  ): Promise<AccountView> {
    const { userId, credentialId } = holder;
    const account = await this.authorise(holder, currentPassword);
    const passwordHash = await hashPassword(password);
    const ended = await this.change(account, async (sql) => {
      await updateAccount(sql, userId, { passwordHash });
      await repo(sql, Link).delete({ userId, purpose: 'RESET' });
      return deleteOtherSessions(sql, userId, credentialId);
    });
    this.deps.events.publish({ kind: 'credentialsEnded', payload: ended });
    return this.view(holder);
  }

  async setEmail(
    holder: SessionHolder,
    typed: string,
    currentPassword?: string | null,
  ): Promise<AccountView> {
    const { userId, ip } = holder;
    const email = typed.trim() ? parseEmail(typed) : null;
    const account = await this.authorise(holder, currentPassword);
    const staysConfirmed = (current: Account): boolean =>
      current.emailVerified && isSameEmail(email, current.email);
    if (email && !staysConfirmed(account)) await spendMail(this.deps, ip, { kind: 'VERIFY', email });
    await this.change(account, async (sql, current) => {
      const emailVerified = staysConfirmed(current);
      await updateAccount(sql, userId, { email, emailVerified, emailRefused: false });
      if (emailVerified) return;
      await repo(sql, Link).delete({ userId });
      if (email) await queueLink(this.deps, sql, userId, { kind: 'VERIFY', email });
    });
    return this.view(holder);
  }

  async resendConfirmation({ userId, ip }: SessionHolder): Promise<void> {
    const { database, mailEnabled } = this.deps;
    if (!mailEnabled) throw new Refusal('NO_MAIL');
    const { email, emailVerified, emailRefused } = await requireAccount(database, userId);
    if (!email || emailVerified) throw new Refusal('NOTHING_TO_CONFIRM');
    if (emailRefused) throw new Refusal('EMAIL_REFUSED');
    await spendMail(this.deps, ip, { kind: 'VERIFY', email });
    await queueLink(this.deps, database, userId, { kind: 'VERIFY', email });
  }

  async update(
    holder: SessionHolder,
    changes: Partial<Pick<Account, 'reminders' | 'language' | 'renamedFrom'>>,
  ): Promise<AccountView> {
    await updateAccount(this.deps.database, holder.userId, changes);
    return this.view(holder);
  }

  async unsubscribe(typedToken: string): Promise<void> {
    const token = typedToken.trim();
    const accounts = repo(this.deps.database, Account);
    const done =
      /^\w+$/.test(token) &&
      (await accounts.update({ unsubscribeToken: token }, { reminders: false })).affected;
    if (!done) throw new Refusal('UNKNOWN_UNSUBSCRIBE_LINK');
  }

  async setBot(holder: SessionHolder, isBot: boolean): Promise<AccountView> {
    await this.deps.database.transaction((sql) =>
      relist(sql, [holder.userId], () => repo(sql, User).update({ id: holder.userId }, { isBot })),
    );
    this.deps.events.publish({ kind: 'userChanged', payload: holder.userId });
    return this.view(holder);
  }

  /** The account, once the caller has shown its password if it has one. */
  async authorise({ userId, ip }: SessionHolder, currentPassword?: string | null): Promise<Account> {
    const account = await requireAccount(this.deps.database, userId);
    if (!account.passwordHash) return account;
    if (!currentPassword) throw new Refusal('PASSWORD_NEEDED');
    if (await checkPassword(this.deps.rates, ip, account, currentPassword)) return account;
    throw new Refusal('WRONG_PASSWORD');
  }

  /** Locks the account, and refuses if its password has changed since it was checked. */
  private change<T>(checked: Account, work: (sql: Sql, current: Account) => Promise<T>): Promise<T> {
    return this.deps.database.transaction(async (sql) => {
      const current = await lockAccount(sql, checked.userId);
      if (current.passwordHash !== checked.passwordHash) throw new Refusal('PASSWORD_JUST_CHANGED');
      return work(sql, current);
    });
  }
}
