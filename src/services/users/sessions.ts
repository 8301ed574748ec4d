import type { Sql } from '@/db/core/sql';
import { findAccount, insertAccount, lockAccount } from '@/db/users/accounts';
import {
  deleteCredentials,
  findCredential,
  insertCredential,
  touchApiTokens,
  touchCredential,
  unusableCredentials,
} from '@/db/users/credentials';
import { findNameClash } from '@/db/users/names';
import { findUserByName, insertUser } from '@/db/users/users';
import { parseName } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { before, HOUR, MINUTE, msBetween, YEAR } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { admitPlayer } from './admission';
import type { Caller, Identity } from './caller';
import { parseEmail, sendLink, spendMail } from './email';
import { parseLanguage } from './language';
import { checkPassword } from './password-check';
import { hashPassword, hashToken, TOKEN_LENGTH } from './secrets';

export const SESSION_IDLE_MS = YEAR;
/** Use is recorded no more often than this, so that reading stays free of writes. */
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
  language?: string | null;
}

export async function openSession(
  { randomText, clock }: Dependencies,
  sql: Sql,
  user: Profile,
): Promise<Session> {
  const token = randomText(TOKEN_LENGTH);
  const now = clock();
  const times = { createdAt: now, lastUsedAt: now };
  await insertCredential(sql, {
    userId: user.id,
    kind: 'SESSION',
    tokenHash: hashToken(token),
    label: null,
    ...times,
  });
  return { token, user };
}

export class Sessions {
  constructor(private readonly deps: Dependencies) {}

  async signUp({ ip }: Caller, form: SignUp): Promise<Session> {
    const { deps } = this;
    const name = parseName(form.name);
    const email = form.email?.trim() ? parseEmail(form.email) : null;
    const language = parseLanguage(form.language ?? 'en');
    await deps.rates.spend('signUps', ip);
    await admitPlayer(deps.database, name);
    const passwordHash = form.password ? await hashPassword(form.password) : null;
    // Hunting for a free name should not use up the address's mail.
    if (email && !(await findNameClash(deps.database, name))) await spendMail(deps, ip, email);
    return deps.database.transaction(async (sql) => {
      const user = await insertUser(
        sql,
        { name, isBot: form.isBot, listed: form.listed ?? true },
        deps.clock(),
      );
      await insertAccount(sql, {
        userId: user.id,
        passwordHash,
        email,
        language,
        unsubscribeToken: deps.randomText(TOKEN_LENGTH),
      });
      if (email) await sendLink(deps, sql, 'VERIFY', user.id, email);
      return openSession(deps, sql, user);
    });
  }

  async signIn({ ip }: Caller, name: string, password: string): Promise<Session> {
    const { database, rates } = this.deps;
    const user = await findUserByName(database, name);
    const account = user && (await findAccount(database, user.id));
    if (!(await checkPassword(rates, ip, account, password)) || !user) throw new Refusal('SIGN_IN_FAILED');
    return database.transaction(async (sql) => {
      // A password that changed while this one was being checked must not let it in.
      if ((await lockAccount(sql, user.id)).passwordHash !== account?.passwordHash)
        throw new Refusal('SIGN_IN_FAILED');
      return openSession(this.deps, sql, user);
    });
  }

  async signOut({ credentialId }: Identity): Promise<void> {
    await deleteCredentials(this.deps.database, [credentialId]);
    this.deps.events.publish({ kind: 'credentialsEnded', payload: [credentialId] });
  }

  async identify(token: string): Promise<Identity | null> {
    const { database, clock } = this.deps;
    const credential = await findCredential(database, hashToken(token));
    if (!credential) return null;
    const { id, userId, kind, suspended, createdAt, lastUsedAt } = credential;
    const idleMs = msBetween(lastUsedAt, clock());
    if (kind === 'SESSION' && idleMs >= SESSION_IDLE_MS) return null;
    const isFirstUse = kind === 'API' && msBetween(createdAt, lastUsedAt) === 0;
    if (isFirstUse || idleMs >= TOUCH_EVERY_MS[kind]) await touchCredential(database, id, clock());
    return { userId, credentialId: id, kind, suspended };
  }

  /** For credentials that stay in use without being shown again. Only an API token's last use is on display. */
  noteUse(credentialIds: number[]): Promise<void> {
    const now = this.deps.clock();
    return touchApiTokens(this.deps.database, credentialIds, before(now, TOUCH_EVERY_MS.API), now);
  }

  endedAmong(credentialIds: number[]): Promise<number[]> {
    return unusableCredentials(this.deps.database, credentialIds);
  }
}
