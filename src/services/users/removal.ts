import { relist } from '@/db/rankings/relist';
import { deleteAccount, lockAccount } from '@/db/users/accounts';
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
    // Games end first, so a failure leaves an account that can try again; and once more, for any that began meanwhile.
    await this.withdraw(userId);
    const ended = await database.transaction(async (sql) => {
      await lockAccount(sql, userId);
      return relist(sql, [userId], async (before) => {
        // Or deleting the account would be a way out of a suspension.
        if (retiringName || before(userId).suspended) await retireName(sql, before(userId).name);
        await anonymiseUser(sql, userId, clock());
        for (const part of this.parts) await part.erase?.(sql, userId);
        return deleteAccount(sql, userId);
      });
    });
    events.publish({ kind: 'credentialsEnded', payload: ended });
    events.publish({ kind: 'userChanged', payload: userId });
    await this.withdraw(userId);
  }

  /** Takes a user out of their tournaments and unfinished games, fairly for the opponents. */
  async withdraw(userId: number): Promise<void> {
    // The last first, as a tournament ends its own games.
    for (const part of this.parts.toReversed()) await part.withdraw?.(userId);
  }
}
