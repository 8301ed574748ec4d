import type { Sql } from '@/db/core/sql';
import { relist } from '@/db/rankings/relist';
import { type Account, lockAccount, requireAccount, stopReminders, updateAccount } from '@/db/users/accounts';
import { deleteSessions } from '@/db/users/credentials';
import { deleteLinks } from '@/db/users/links';
import { findUsers, markBot } from '@/db/users/users';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import type { Language } from '@/lib/words/languages';
import type { Dependencies } from '../dependencies';
import type { Identity, Owner } from './caller';
import { isSameEmail, parseEmail, requireMail, sendLink, spendMail } from './email';
import { parseLanguage } from './language';
import { requireCurrentPassword } from './password-check';
import { hashPassword } from './secrets';

export interface AccountView {
  user: Profile;
  email: string | null;
  emailVerified: boolean;
  hasPassword: boolean;
  reminders: boolean;
  language: Language;
}

/** What users see and change of their own account. */
export class Accounts {
  constructor(private readonly deps: Dependencies) {}

  get mailEnabled(): boolean {
    return this.deps.mailEnabled;
  }

  get publicUrl(): string {
    return this.deps.publicUrl;
  }

  async view({ userId, kind }: Identity): Promise<AccountView> {
    const { email, emailVerified, passwordHash, reminders, language } = await requireAccount(
      this.deps.database,
      userId,
    );
    return {
      user: (await findUsers(this.deps.database, [userId]))(userId),
      // An API token is handed to other people's programs.
      email: kind === 'SESSION' ? email : null,
      emailVerified,
      hasPassword: passwordHash !== null,
      reminders,
      language,
    };
  }

  async setPassword(owner: Owner, password: string, currentPassword: string | null): Promise<AccountView> {
    const { userId, credentialId } = owner;
    const account = await this.unlock(owner, currentPassword);
    const passwordHash = await hashPassword(password);
    const ended = await this.change(account, async (sql) => {
      await updateAccount(sql, userId, { passwordHash });
      await deleteLinks(sql, { userId, purpose: 'RESET' });
      return deleteSessions(sql, userId, credentialId);
    });
    this.deps.events.publish({ kind: 'credentialsEnded', payload: ended });
    return this.view(owner);
  }

  async setEmail(owner: Owner, typed: string | null, currentPassword: string | null): Promise<AccountView> {
    const { userId, ip } = owner;
    const email = typed?.trim() ? parseEmail(typed) : null;
    const account = await this.unlock(owner, currentPassword);
    const staysConfirmed = (current: Account): boolean =>
      current.emailVerified && isSameEmail(email, current.email);
    if (email && !staysConfirmed(account)) await spendMail(this.deps, ip, email);
    await this.change(account, async (sql, current) => {
      if (staysConfirmed(current)) return updateAccount(sql, userId, { email });
      await updateAccount(sql, userId, { email, emailVerified: false });
      await deleteLinks(sql, { userId });
      if (email) await sendLink(this.deps, sql, 'VERIFY', userId, email);
    });
    return this.view(owner);
  }

  async resendConfirmation({ userId, ip }: Owner): Promise<void> {
    const { database } = this.deps;
    requireMail(this.deps);
    const { email, emailVerified } = await requireAccount(database, userId);
    if (!email || emailVerified) throw new Refusal('NOTHING_TO_CONFIRM');
    await spendMail(this.deps, ip, email);
    await sendLink(this.deps, database, 'VERIFY', userId, email);
  }

  async setReminders(owner: Owner, reminders: boolean): Promise<AccountView> {
    await updateAccount(this.deps.database, owner.userId, { reminders });
    return this.view(owner);
  }

  async setLanguage(owner: Owner, tag: string): Promise<AccountView> {
    await updateAccount(this.deps.database, owner.userId, { language: parseLanguage(tag) });
    return this.view(owner);
  }

  async unsubscribe(typedToken: string): Promise<void> {
    const token = typedToken.trim();
    if (/^\w+$/.test(token) && (await stopReminders(this.deps.database, token))) return;
    throw new Refusal('UNKNOWN_UNSUBSCRIBE_LINK');
  }

  async setBot(owner: Owner, isBot: boolean): Promise<AccountView> {
    await this.deps.database.transaction((sql) =>
      relist(sql, [owner.userId], () => markBot(sql, owner.userId, isBot)),
    );
    this.deps.events.publish({ kind: 'userChanged', payload: owner.userId });
    return this.view(owner);
  }

  /** The account, once the caller has shown its password if it has one. */
  async unlock({ userId, ip }: Owner, currentPassword: string | null): Promise<Account> {
    const account = await requireAccount(this.deps.database, userId);
    await requireCurrentPassword(this.deps.rates, ip, account, currentPassword);
    return account;
  }

  private change<T>(unlocked: Account, work: (sql: Sql, current: Account) => Promise<T>): Promise<T> {
    return this.deps.database.transaction(async (sql) => {
      const current = await lockAccount(sql, unlocked.userId);
      if (current.passwordHash !== unlocked.passwordHash) throw new Refusal('PASSWORD_JUST_CHANGED');
      return work(sql, current);
    });
  }
}
