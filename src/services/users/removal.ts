import { repo } from '@/db/core/repo';
import { relist } from '@/db/rankings/relist';
import { lockAccount } from '@/db/users/accounts';
import { deleteCredentials } from '@/db/users/credentials';
import { retireName } from '@/db/users/names';
import { Account } from '@/entities/accounts';
import { User } from '@/entities/user';
import { DELETED_NAME } from '@/lib/names/placeholders';
import type { Dependencies } from '../dependencies';
import type { AccountPart } from './account-part';

const NAMELESS = {
  name: DELETED_NAME,
  nameKey: null,
  searchKey: null,
  skeleton: null,
  recordKey: null,
  ratingKey: null,
};

/** Takes a user out of everything, for a suspension or for good. */
export class Removal {
  constructor(
    private readonly deps: Dependencies,
    private readonly parts: readonly AccountPart[],
  ) {}

  /** The user's row stays, nameless, so that opponents keep their games and records. */
  async remove(userId: number, { retiringName = false } = {}): Promise<void> {
    const { database, clock, events } = this.deps;
    // Games end first, so that a failure leaves an account whose owner can try again.
    await this.withdraw(userId);
    for (const part of this.parts.toReversed()) await part.depart?.(userId);
    await this.forgetNames(userId);
    const ended = await database.transaction(async (sql) => {
      await lockAccount(sql, userId);
      return relist(sql, [userId], async (before) => {
        // A suspended user must not get their name back by deleting the account and signing up again.
        if (retiringName || before(userId).suspended) await retireName(sql, before(userId));
        await repo(sql, User).update({ id: userId }, { ...NAMELESS, deletedAt: clock() });
        for (const part of this.parts) await part.erase?.(sql, userId);
        const credentialIds = await deleteCredentials(sql, { userId });
        await repo(sql, Account).delete({ userId });
        return credentialIds;
      });
    });
    events.publish({ kind: 'credentialsEnded', payload: ended });
    events.publish({ kind: 'userChanged', payload: userId });
    // A game may have begun since the first withdrawal.
    await this.withdraw(userId);
  }

  async forgetNames(userId: number): Promise<void> {
    for (const part of this.parts) await part.forgetNames?.(userId);
  }

  /** Takes a user out of their tournaments and unfinished games, fairly for the opponents. */
  async withdraw(userId: number): Promise<void> {
    // Tournaments go before games, as leaving a tournament ends its games in its own way.
    for (const part of this.parts.toReversed()) await part.withdraw?.(userId);
  }

  async reinstate(userId: number): Promise<void> {
    for (const part of this.parts) await part.reinstate?.(userId);
  }
}
