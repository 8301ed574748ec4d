import { findUnfinishedGames } from '@/db/games/read';
import { enqueueReminders } from '@/db/mail/outbox';
import type { Account } from '@/entities/accounts';
import { type GameWithPlayers, seatOf } from '@/lib/game/state';
import { viewFor } from '@/lib/game/view';
import { before } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Translator } from '../outboxes';
import type { Letter } from './letter';
import { reminderLetter } from './letters';

const BATCH = 500;

export class Reminders {
  constructor(
    private readonly deps: Dependencies,
    private readonly remindAfterMs: number,
  ) {}

  /** Works in batches inside the database, so memory stays flat however many users are due. */
  async queueDue(): Promise<void> {
    const now = this.deps.clock();
    const cutoff = before(now, this.remindAfterMs);
    for (let afterUserId: number | null = 0; afterUserId !== null;) {
      afterUserId = await enqueueReminders(this.deps.database, { afterUserId, limit: BATCH, cutoff, now });
    }
  }

  /** The digest as things stand now, or null if it no longer applies. */
  async letterFor(t: Translator, account: Account, name: string): Promise<Letter | null> {
    const { database, clock, publicUrl } = this.deps;
    const { userId, reminders, remindedAt, unsubscribeToken } = account;
    const cutoff = before(clock(), this.remindAfterMs);
    if (!reminders || (remindedAt && remindedAt > cutoff)) return null;

    const owingSince = ({ game }: GameWithPlayers): Date | null =>
      'owingSince' in game ? game.owingSince[seatOf(game, userId) ?? 1] : null;
    const owed = (await findUnfinishedGames(database, userId)).filter(owingSince);
    if (!owed.map(owingSince).some((since) => since && since <= cutoff)) return null;

    const games = owed.map((game) => viewFor(game, userId, clock()));
    return reminderLetter(t, name, games, {
      site: publicUrl,
      unsubscribe: `${publicUrl}/account/unsubscribe?token=${unsubscribeToken}`,
    });
  }
}
