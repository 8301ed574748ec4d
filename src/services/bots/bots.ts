import { markLeagueClosed } from '@/db/bots/bots';
import { Refusal } from '@/lib/refusal';
import type { Clubs } from '../clubs/clubs';
import type { Member } from '../clubs/lookup';
import type { Dependencies } from '../dependencies';
import type { Tournaments } from '../tournaments/tournaments';
import type { TournamentView } from '../tournaments/views';
import { type Caller, requirePlayer } from '../users/caller';
import type { Removal } from '../users/removal';
import type { League } from './league';
import { type BotLookup, isSuspended } from './lookup';
import { requireHosting } from './runner';

export interface BotTools {
  clubs: Clubs;
  removal: Removal;
  tournaments: Tournaments;
}

/** What authors do with a published bot, and owners with their club's league. */
export class Bots {
  constructor(
    private readonly deps: Dependencies,
    private readonly tools: BotTools,
    private readonly lookup: BotLookup,
    private readonly league: League,
  ) {}

  async delete(authorId: number, name: string): Promise<void> {
    await this.tools.removal.remove((await this.lookup.requireOwn(authorId, name)).userId);
  }

  async enter(caller: Caller, code: string, name: string): Promise<TournamentView> {
    const bot = await this.lookup.requireOwn(requirePlayer(caller).userId, name);
    await requireHosting(this.deps.database);
    if (isSuspended(bot)) throw new Refusal('BOT_SUSPENDED');
    return this.tools.tournaments.enterBot(caller, code, bot.userId);
  }

  async withdraw(caller: Caller, code: string, name: string): Promise<TournamentView> {
    const bot = await this.lookup.requireOwn(requirePlayer(caller).userId, name);
    return this.tools.tournaments.withdrawBot(caller, code, bot.userId);
  }

  async setEntries(ownerId: number, typedClub: string, open: boolean): Promise<Member> {
    const owner = await this.tools.clubs.requireOwner(ownerId, typedClub);
    await this.league.change((sql) => markLeagueClosed(sql, owner.clubId, !open));
    return owner;
  }
}
