import { lockAccount } from '@/db/users/accounts';
import { deleteDeviceCode, findDeviceCodeHolder, saveDeviceCode } from '@/db/users/device-codes';
import { findUsers } from '@/db/users/users';
import { DEVICE_CODE_LENGTH, DEVICE_CODE_MS } from '@/lib/device-code';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { after } from '@/lib/time';
import { newCode, parseCode } from '@/lib/tournament/code';
import type { Dependencies } from '../dependencies';
import type { Caller, Owner } from './caller';
import { hashToken } from './secrets';
import { openSession, type Session } from './sessions';

export interface LiveCode {
  codeHash: string;
  user: Profile;
}

/** Signing in on a second device without a password. */
export class DeviceCodes {
  constructor(private readonly deps: Dependencies) {}

  async create({ credentialId }: Owner): Promise<string> {
    const { database, randomText, clock } = this.deps;
    const code = newCode(randomText, DEVICE_CODE_LENGTH);
    const expiresAt = after(clock(), DEVICE_CODE_MS);
    await saveDeviceCode(database, { credentialId, codeHash: hashToken(code), expiresAt });
    return code;
  }

  /** An address that has guessed too often is refused right codes too, or it could guess on. */
  async require({ ip }: Caller, typed: string): Promise<LiveCode> {
    const { database, clock, rates } = this.deps;
    const codeHash = hashToken(parseCode(typed, DEVICE_CODE_LENGTH) ?? '');
    const userId = await findDeviceCodeHolder(database, codeHash, clock());
    await (userId ? rates.requireUnspent('deviceGuesses', ip) : rates.spend('deviceGuesses', ip));
    if (!userId) throw new Refusal('DEAD_DEVICE_CODE');
    return { codeHash, user: (await findUsers(database, [userId]))(userId) };
  }

  use({ codeHash, user }: LiveCode): Promise<Session> {
    return this.deps.database.transaction(async (sql) => {
      await lockAccount(sql, user.id);
      if (!(await deleteDeviceCode(sql, { codeHash }))) throw new Refusal('DEAD_DEVICE_CODE');
      return openSession(this.deps, sql, user);
    });
  }
}
