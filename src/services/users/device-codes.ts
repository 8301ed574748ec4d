import { MoreThan } from 'typeorm';
import { repo } from '@/db/core/repo';
import { lockAccount } from '@/db/users/accounts';
import { findUser } from '@/db/users/users';
import { Credential, DeviceCode } from '@/entities/accounts';
import { DEVICE_CODE_LENGTH, DEVICE_CODE_MS } from '@/lib/device-code';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { after } from '@/lib/time';
import { newCode, parseCode } from '@/lib/tournament/code';
import type { Dependencies } from '../dependencies';
import type { Caller, SessionHolder } from './caller';
import { hashToken } from './secrets';
import { openSession, type Session } from './sessions';

interface LiveCode {
  codeHash: string;
  user: Profile;
}

/** Signing in on a second device without a password. */
export class DeviceCodes {
  constructor(private readonly deps: Dependencies) {}

  async create({ credentialId }: SessionHolder): Promise<string> {
    const { database, randomText, clock } = this.deps;
    const code = newCode(randomText, DEVICE_CODE_LENGTH);
    const stored = { credentialId, codeHash: hashToken(code), expiresAt: after(clock(), DEVICE_CODE_MS) };
    await repo(database, DeviceCode).upsert(stored, ['credentialId']);
    return code;
  }

  /** An address that has guessed too often is refused even a right code, or the limit would not stop it. */
  async require({ ip }: Caller, typed: string): Promise<LiveCode> {
    const { database, clock, rates } = this.deps;
    const codeHash = hashToken(parseCode(typed, DEVICE_CODE_LENGTH) ?? '');
    const live = await repo(database, DeviceCode).findOneBy({ codeHash, expiresAt: MoreThan(clock()) });
    const session = live && (await repo(database, Credential).findOneBy({ id: live.credentialId }));
    await (session ? rates.requireUnspent('deviceGuesses', ip) : rates.spend('deviceGuesses', ip));
    if (!session) throw new Refusal('DEAD_DEVICE_CODE');
    return { codeHash, user: await findUser(database, session.userId) };
  }

  use({ codeHash, user }: LiveCode): Promise<Session> {
    return this.deps.database.transaction(async (sql) => {
      await lockAccount(sql, user.id);
      if (!(await repo(sql, DeviceCode).delete({ codeHash })).affected) throw new Refusal('DEAD_DEVICE_CODE');
      return openSession(this.deps, sql, user);
    });
  }
}
