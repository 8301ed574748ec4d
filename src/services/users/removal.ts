import { relist } from '@/db/rankings/relist';
import { deleteAccount, lockAccount } from '@/db/users/accounts';
import { deleteCredentials } from '@/db/users/credentials';
import { retireName } from '@/db/users/names';
import { anonymiseUser } from '@/db/users/users';
import type { Dependencies } from '../dependencies';
import type { AccountPart } from './account-part';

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
        await anonymiseUser(sql, userId, clock());
        for (const part of this.parts) await part.erase?.(sql, userId);
        const credentialIds = await deleteCredentials(sql, { userId });
        await deleteAccount(sql, userId);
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
