import { deleteAccount, lockAccount } from '@/db/users/accounts';
import { findUnfinishedGames } from '@/db/games/read';
import { deleteUnseenEndings } from '@/db/results/unseen-endings';
import { retireName } from '@/db/users/names';
import { anonymiseUser } from '@/db/users/users';
import { withdraw } from '@/lib/game/leave';
import type { Dependencies } from '../dependencies';
import type { Referee } from '../games/referee';
import { relist } from '../rankings/relist';
import type { Tournaments } from '../tournaments/tournaments';

export class Removal {
  constructor(
    private readonly deps: Dependencies,
    private readonly referee: Referee,
    private readonly tournaments: Tournaments,
  ) {}

  /** The user's row stays, nameless, so that opponents keep their games and records. */
  async remove(userId: number, { retiringName = false } = {}): Promise<void> {
    const { database, clock, events } = this.deps;
    // Games end first, so a failure leaves an account that can try again; and once more, for any that began meanwhile.
    await this.leaveGames(userId);
    const ended = await database.transaction(async (sql) => {
      await lockAccount(sql, userId);
      return relist(sql, [userId], async (before) => {
        // Or deleting the account would be a way out of a suspension.
        if (retiringName || before(userId).suspended) await retireName(sql, before(userId).name);
        await anonymiseUser(sql, userId, clock());
        await deleteUnseenEndings(sql, { userId });
        return deleteAccount(sql, userId);
      });
    });
    events.publish({ kind: 'credentialsEnded', payload: ended });
    events.publish({ kind: 'userChanged', payload: userId });
    await this.leaveGames(userId);
  }

  /** Takes a user out of their tournaments and unfinished games, fairly for the opponents. */
  async leaveGames(userId: number): Promise<void> {
    await this.tournaments.leaveAll(userId);
    for (const { game } of await findUnfinishedGames(this.deps.database, userId)) {
      await this.referee.act(game.id, (current, now) => withdraw(current, userId, now));
    }
  }
}
