import {
  type Bot,
  findBotNamed,
  findSource,
  isInLeague,
  isLeagueClosed,
  listBotsBy,
  listLeague,
  saveVersion,
  updateBot,
} from '@/db/bots/bots';
import { findMembers } from '@/db/clubs/members';
import { KeyedQueue } from '@/db/core/keyed-queue';
import type { Sql } from '@/db/core/sql';
import { insertAccount, requireAccount } from '@/db/users/accounts';
import { findNameClash } from '@/db/users/names';
import { insertUser, markListed } from '@/db/users/users';
import { faultValues } from '@/lib/bots/fault';
import { MAX_BOTS, MAX_LEAGUE_ENTRIES, MAX_STALLS, SEED_LENGTH } from '@/lib/bots/limits';
import { parseSource } from '@/lib/bots/source';
import { parseName } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { Audiences } from '../games/audiences';
import { admitName } from '../users/admission';
import type { Player } from '../users/caller';
import { TOKEN_LENGTH } from '../users/secrets';
import type { League } from './league';
import { isSuspended } from './lookup';
import { requireHosting } from './runner';

export interface BotForm {
  name: string;
  source: string;
  club?: string | null;
  open: boolean;
}

interface Entry {
  authorId: number;
  name: string;
  /** Undefined leaves a bot in its league, and puts a new one in the site's. */
  clubId: string | undefined;
}

/** A stalled trial holds up every other author, so it costs its address as much as this many. */
const STALL_COST = 60;

const UNPLAYED = {
  standing: 'PLACING',
  played: 0,
  pending: 0,
  meanNet: null,
  worstNet: null,
  spentMs: 0,
  stalls: 0,
  lastFault: null,
} as const;

export class Publishing {
  /** An address has one trial at a time, so that nobody waits behind many, and a stall is charged before the next. */
  private readonly trials = new KeyedQueue();

  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
    private readonly league: League,
  ) {}

  /** A new bot, or the next version of the caller's own. A refusal leaves the last version as it was. */
  async publish(player: Player, form: BotForm): Promise<void> {
    const { database, rates } = this.deps;
    const { userId: authorId, ip } = player;
    await requireHosting(database);
    const [name, source] = [parseName(form.name), parseSource(form.source)];
    const member = form.club == null ? null : await this.audiences.requireMember(form.club, authorId);
    const entry = { authorId, name, clubId: member?.clubId };

    await this.admit(database, entry);
    await rates.spend('userBots', authorId);
    await rates.spend('ipBots', ip);
    await this.trials.run(ip, () => this.requireTrial(source, ip));
    await this.league.change((sql) => this.store(sql, entry, source, form.open));
  }

  private async requireTrial(source: string, ip: string): Promise<void> {
    const { rates, botRunner } = this.deps;
    await rates.requireUnspent('ipBots', ip);
    const {
      faults: [fault],
    } = await botRunner.play({ contenders: [{ source }, { house: 'random' }], seed: 'trial' });
    if (fault?.reason === 'BOT_TOO_SLOW') await rates.spend('ipBots', ip, STALL_COST);
    if (fault) throw new Refusal(fault.reason, faultValues(fault));
  }

  /** Runs before the trial, to refuse quickly, and again under the lock. */
  private async admit(sql: Sql, entry: Entry): Promise<{ bot?: Bot; clubId: string | null }> {
    const { authorId, name } = entry;
    const named = await findBotNamed(sql, name);
    const bot = named?.authorId === authorId ? named : undefined;
    const clubId = entry.clubId ?? bot?.clubId ?? null;
    if (!bot) await this.admitNew(sql, entry);
    else if (isSuspended(bot)) throw new Refusal('BOT_SUSPENDED');
    else if ((bot.isPublic || bot.clubId) && bot.clubId !== clubId)
      throw new Refusal('BOT_IN_ANOTHER_LEAGUE');

    if (clubId && !(await findMembers(sql, [{ clubId, userId: authorId }]))[0])
      throw new Refusal('NO_SUCH_CLUB');
    if (clubId && (await isLeagueClosed(sql, clubId))) throw new Refusal('BOT_ENTRIES_CLOSED');
    if (!(bot && isInLeague(bot)) && (await listLeague(sql, clubId)).length >= MAX_LEAGUE_ENTRIES)
      throw new Refusal('BOT_LEAGUE_FULL', { max: MAX_LEAGUE_ENTRIES });
    return { bot, clubId };
  }

  private async admitNew(sql: Sql, { authorId, name }: Entry): Promise<void> {
    await requireAccount(sql, authorId);
    if ((await listBotsBy(sql, authorId)).length >= MAX_BOTS)
      throw new Refusal('TOO_MANY_BOTS', { max: MAX_BOTS });
    await admitName(sql, name);
    const clash = await findNameClash(sql, name);
    if (clash) throw clash.reason === 'NAME_TAKEN' ? new Refusal('BOT_NAME_TAKEN') : clash;
  }

  private async store(sql: Sql, entry: Entry, source: string, open: boolean): Promise<void> {
    const { clock, randomText } = this.deps;
    const { bot, clubId } = await this.admit(sql, entry);
    // A new version has a new seed, so the same source would otherwise be a way to try one's luck again.
    const isPlaying = bot && isInLeague(bot) && bot.stalls < MAX_STALLS;
    if (isPlaying && (await findSource(sql, bot.userId)) === source)
      return updateBot(sql, bot.userId, { open });

    const isPublic = clubId === null;
    const userId = bot?.userId ?? (await this.insertPlayer(sql, entry.name));
    if (isPublic) await markListed(sql, [userId]);
    const version = {
      ...UNPLAYED,
      userId,
      authorId: entry.authorId,
      isPublic,
      clubId,
      version: (bot?.version ?? 0) + 1,
      publishedAt: clock(),
      source,
      open,
      seed: randomText(SEED_LENGTH),
    };
    await saveVersion(sql, version);
    await this.league.join(sql, version);
  }

  /** Nobody can sign in to its account, which is there so that it is renamed and removed as any user is. */
  private async insertPlayer(sql: Sql, name: string): Promise<number> {
    const { clock, randomText } = this.deps;
    const { id } = await insertUser(sql, { name, isBot: true, listed: false }, clock(), 'HOSTED');
    const unsubscribeToken = randomText(TOKEN_LENGTH);
    await insertAccount(sql, {
      userId: id,
      passwordHash: null,
      email: null,
      language: 'en',
      unsubscribeToken,
    });
    return id;
  }
}
