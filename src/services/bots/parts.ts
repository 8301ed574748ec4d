import { pick } from 'es-toolkit';
import {
  deleteBot,
  findSource,
  isInLeague,
  listBotsBehind,
  listBotsBy,
  listClubBots,
  updateBot,
} from '@/db/bots/bots';
import { deleteMatchesOf } from '@/db/bots/matches';
import type { ClubPart } from '../clubs/club-part';
import type { Dependencies } from '../dependencies';
import type { AccountPart } from '../users/account-part';
import type { Removal } from '../users/removal';
import type { League } from './league';
import { isSuspended } from './lookup';

/** What happens to a user happens to their bots. The user may also be a bot itself. */
export function botsAccountPart({ database }: Dependencies, removal: Removal, league: League): AccountPart {
  return {
    async withdraw(userId) {
      await league.change(async (sql) => {
        for (const bot of await listBotsBehind(sql, userId))
          if (isSuspended(bot) && isInLeague(bot)) await league.leave(sql, bot, 'SUSPENDED');
      });
      // A bot may have been published while its author was being deleted.
      for (const bot of await listBotsBy(database, userId))
        await (bot.author.deletedAt ? removal.remove(bot.userId) : removal.withdraw(bot.userId));
    },
    reinstate: (userId) =>
      league.change(async (sql) => {
        for (const bot of await listBotsBehind(sql, userId))
          if (bot.standing === 'SUSPENDED' && !isSuspended(bot)) await league.join(sql, bot);
      }),
    async depart(userId) {
      for (const bot of await listBotsBehind(database, userId))
        await (bot.userId === userId
          ? league.change((sql) => league.leave(sql, bot, 'OUT'))
          : removal.remove(bot.userId));
    },
    async erase(sql, userId) {
      await deleteMatchesOf(sql, userId);
      await deleteBot(sql, userId);
    },
    exports: {
      async *bots(userId) {
        for (const bot of await listBotsBy(database, userId))
          yield {
            name: bot.user.name,
            ...pick(bot, ['clubId', 'version', 'publishedAt', 'open', 'meanNet', 'worstNet']),
            source: await findSource(database, bot.userId),
          };
      },
    },
  };
}

/** A bot that loses its club is kept for its author alone, who can publish it anywhere. */
export function botsClubPart({ database }: Dependencies, removal: Removal, league: League): ClubPart {
  async function shelve(clubId: string, authorId?: number): Promise<void> {
    for (const { userId } of await listClubBots(database, clubId, authorId)) await removal.withdraw(userId);
    await league.change(async (sql) => {
      for (const bot of await listClubBots(sql, clubId, authorId)) {
        await league.leave(sql, bot, 'OUT');
        await updateBot(sql, bot.userId, { clubId: null, meanNet: null, worstNet: null });
      }
    });
  }
  return { withdraw: shelve, close: (clubId) => shelve(clubId) };
}
