import { Any, LessThanOrEqual } from 'typeorm';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import { insertAccount, lockAccount } from '@/db/users/accounts';
import {
  deleteCredentials,
  deleteOtherSessions,
  findCredential,
  unusableCredentials,
} from '@/db/users/credentials';
import { findFormerHolder, findFreeName, findNameClash } from '@/db/users/names';
import { findUserByName, insertUser } from '@/db/users/users';
import { Account, Credential } from '@/entities/accounts';
import { parseName } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { before, HOUR, MINUTE, msBetween, YEAR } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { admitPlayer } from './admission';
import type { Caller, Identity, SessionHolder } from './caller';
import { parseEmail, parseLanguage, queueLink, spendMail } from './email';
import { checkPassword, hashPassword } from './passwords';
import { hashToken, issueCredential, TOKEN_LENGTH } from './secrets';

export const SESSION_IDLE_MS = YEAR;
/** A credential's use is recorded no more often than this, so that most requests write nothing. */
const TOUCH_EVERY_MS = { SESSION: HOUR, API: MINUTE };

export interface Session {
  token: string;
  user: Profile;
}

export interface SignUp {
  name: string;
  email?: string | null;
  password?: string | null;
  isBot: boolean;
  listed?: boolean;
  orNumbered?: boolean;
  language?: string | null;
}

export async function openSession(deps: Dependencies, sql: Sql, user: Profile): Promise<Session> {
  const { token } = await issueCredential(deps, sql, { userId: user.id, kind: 'SESSION', label: null });
  return { token, user };
}

export class Sessions {
  constructor(private readonly deps: Dependencies) {}

  async signUp({ ip }: Caller, { isBot, listed = true, ...form }: SignUp): Promise<Session> {
    const { deps } = this;
    const name = parseName(form.name);
    const email = form.email?.trim() ? parseEmail(form.email) : null;
    const language = parseLanguage(form.language ?? 'en');
    await deps.rates.spend('signUps', ip);
    await admitPlayer(deps.database, name);
    const passwordHash = form.password ? await hashPassword(form.password) : null;
    // A sign-up that will fail on a taken name must not use up the address's mail limit.
    if (email && (form.orNumbered || !(await findNameClash(deps.database, name))))
      await spendMail(deps, ip, { kind: 'VERIFY', email });
    return deps.database.transaction(async (sql) => {
      const freeName = form.orNumbered ? await findFreeName(sql, name) : name;
      const user = await insertUser(sql, { name: freeName, isBot, listed }, deps.clock());
      const unsubscribeToken = deps.randomText(TOKEN_LENGTH);
      await insertAccount(sql, { userId: user.id, passwordHash, email, language, unsubscribeToken });
      if (email) await queueLink(deps, sql, user.id, { kind: 'VERIFY', email });
      return openSession(deps, sql, user);
    });
  }

  async signIn({ ip }: Caller, name: string, password: string): Promise<Session> {
    const { database, rates } = this.deps;
    const user = (await findUserByName(database, name)) ?? (await findFormerHolder(database, name));
    const account = user && (await repo(database, Account).findOneBy({ userId: user.id }));
    if (!(await checkPassword(rates, ip, account, password)) || !user) throw new Refusal('SIGN_IN_FAILED');
    return database.transaction(async (sql) => {
      // A password that changed while this one was being checked must not let it in.
      if ((await lockAccount(sql, user.id)).passwordHash !== account?.passwordHash)
        throw new Refusal('SIGN_IN_FAILED');
      return openSession(this.deps, sql, user);
    });
  }

  async signOut({ credentialId }: Identity): Promise<void> {
    await deleteCredentials(this.deps.database, { id: credentialId });
    this.deps.events.publish({ kind: 'credentialsEnded', payload: [credentialId] });
  }

  /** Gives how many sessions it ended. */
  async signOutElsewhere({ userId, credentialId }: SessionHolder): Promise<number> {
    const ended = await this.deps.database.transaction(async (sql) => {
      await lockAccount(sql, userId);
      return deleteOtherSessions(sql, userId, credentialId);
    });
    this.deps.events.publish({ kind: 'credentialsEnded', payload: ended });
    return ended.length;
  }

  async identify(token: string): Promise<Identity | null> {
    const { database, clock } = this.deps;
    const credential = await findCredential(database, hashToken(token));
    if (!credential) return null;
    const { id, userId, kind, suspended, createdAt, lastUsedAt } = credential;
    const idleMs = msBetween(lastUsedAt, clock());
    if (kind === 'SESSION' && idleMs >= SESSION_IDLE_MS) return null;
    const isFirstUse = kind === 'API' && msBetween(createdAt, lastUsedAt) === 0;
    if (isFirstUse || idleMs >= TOUCH_EVERY_MS[kind])
      await repo(database, Credential).update({ id }, { lastUsedAt: clock() });
    return { userId, credentialId: id, kind, suspended };
  }

  /** Records that these credentials have a socket open, which the list of API tokens shows as a use. */
  async noteUse(credentialIds: number[]): Promise<void> {
    const now = this.deps.clock();
    const stale = { kind: 'API', lastUsedAt: LessThanOrEqual(before(now, TOUCH_EVERY_MS.API)) } as const;
    await repo(this.deps.database, Credential).update(
      { id: Any(credentialIds), ...stale },
      { lastUsedAt: now },
    );
  }

  endedAmong(credentialIds: number[]): Promise<number[]> {
    return unusableCredentials(this.deps.database, credentialIds);
  }
}
