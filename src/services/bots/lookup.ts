import { memoize, pick, sortBy } from 'es-toolkit';
import {
  type Bot,
  findBotNamed,
  findSource,
  isInLeague,
  isLeagueClosed,
  listBotsBy,
  listLeague,
} from '@/db/bots/bots';
import { listResults } from '@/db/bots/matches';
import { findMembers, listMembers } from '@/db/clubs/members';
import type { Sql } from '@/db/core/sql';
import { findUsers } from '@/db/users/users';
import type { Fault } from '@/lib/bots/fault';
import { mirrorOutcomes, type Tally, tallyOutcomes } from '@/lib/bots/outcomes';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { otherSeat, type Seat } from '@/lib/seats';
import type { Member } from '../clubs/lookup';
import type { Dependencies } from '../dependencies';
import type { Audiences } from '../games/audiences';
import { type Page, pageOfArray, type PageRequest } from '../paging';
import { isHosting } from './runner';

/** A bot as one viewer may see it. */
export interface BotView extends Pick<
  Bot,
  'userId' | 'version' | 'publishedAt' | 'open' | 'played' | 'pending' | 'meanNet' | 'worstNet'
> {
  user: Profile;
  author: Profile;
  authorName: string;
  /** The viewer's membership of its club. */
  club: Member | null;
  inLeague: boolean;
  rank: number | null;
  isReadable: boolean;
  lastStop: Fault | null;
}

export interface ResultView extends Tally {
  opponent: Profile;
  outcomes: string;
  stop: Fault | null;
  stopped: boolean;
  opponentStopped: boolean;
  seed: string;
  seat: Seat;
}

/** What one viewer sees a league by. */
interface Setting {
  viewerId: number | null;
  me: Member | null;
  members: Member[];
  /** Best first, with those that are still being placed last. */
  table: Bot[];
}

/** To anyone but its author and its club's members, a bot that was not published to the site does not exist. */
export async function isVisibleTo(sql: Sql, bot: Bot, userId: number | null): Promise<boolean> {
  const { isPublic, authorId, clubId } = bot;
  if (isPublic || authorId === userId) return true;
  return clubId !== null && userId !== null && (await findMembers(sql, [{ clubId, userId }]))[0] !== null;
}

export function isSuspended({ user, author }: Bot): boolean {
  return user.suspended || author.suspended;
}

/** Looking at bots and leagues. */
export class BotLookup {
  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
  ) {}

  isHosting(): Promise<boolean> {
    return isHosting(this.deps.database);
  }

  async byName(viewerId: number | null, name: string): Promise<BotView> {
    const bot = await this.requireVisible(viewerId, name);
    return viewOf(bot, await this.settingOf(viewerId, bot.clubId));
  }

  async requireOwn(authorId: number, name: string): Promise<Bot> {
    const bot = await this.requireVisible(authorId, name);
    if (bot.authorId !== authorId) throw new Refusal('NOT_THE_AUTHOR');
    return bot;
  }

  async by(authorId: number): Promise<BotView[]> {
    const settingOf = memoize((clubId: string | null) => this.settingOf(authorId, clubId));
    const bots = await listBotsBy(this.deps.database, authorId);
    return Promise.all(bots.map(async (bot) => viewOf(bot, await settingOf(bot.clubId))));
  }

  async league(
    viewerId: number | null,
    typedClub: string | null | undefined,
    request: PageRequest,
  ): Promise<Page<BotView> & { totalCount: number }> {
    const clubId =
      typedClub == null ? null : (await this.audiences.requireMember(typedClub, viewerId)).clubId;
    const setting = await this.settingOf(viewerId, clubId);
    const page = await pageOfArray(request, 'bots', setting.table, (bot) => viewOf(bot, setting));
    return { ...page, totalCount: setting.table.length };
  }

  async sourceOf({ userId, isReadable }: BotView): Promise<string | null> {
    return isReadable ? findSource(this.deps.database, userId) : null;
  }

  /** Worst first. */
  async resultsOf({ userId, isReadable }: BotView, request: PageRequest): Promise<Page<ResultView>> {
    const { database } = this.deps;
    const results = (await listResults(database, userId)).map((result) => {
      const isFirst = result.firstId === userId;
      const opponentId = isFirst ? result.secondId : result.firstId;
      return {
        ...result,
        seat: isFirst ? (0 as const) : (1 as const),
        opponentId,
        net: isFirst ? result.net : -result.net,
      };
    });
    const userOf = await findUsers(
      database,
      results.map(({ opponentId }) => opponentId),
    );
    return pageOfArray(request, 'bot results', sortBy(results, ['net', 'opponentId']), (result) => {
      const { seat, seed, faults } = result;
      const outcomes = seat === 0 ? result.outcomes : mirrorOutcomes(result.outcomes);
      return {
        ...tallyOutcomes(outcomes),
        opponent: userOf(result.opponentId),
        outcomes,
        stop: isReadable ? faults[seat] : null,
        stopped: faults[seat] !== null,
        opponentStopped: faults[otherSeat(seat)] !== null,
        seed,
        seat,
      };
    });
  }

  async takesEntries({ clubId }: Member): Promise<boolean> {
    return !(await isLeagueClosed(this.deps.database, clubId));
  }

  private async requireVisible(viewerId: number | null, name: string): Promise<Bot> {
    const { database } = this.deps;
    const bot = await findBotNamed(database, name);
    if (!bot || !(await isVisibleTo(database, bot, viewerId))) throw new Refusal('NO_SUCH_BOT');
    return bot;
  }

  private async settingOf(viewerId: number | null, clubId: string | null): Promise<Setting> {
    const { database } = this.deps;
    const [me = null] =
      clubId && viewerId !== null ? await findMembers(database, [{ clubId, userId: viewerId }]) : [];
    const table = sortBy(await listLeague(database, clubId), [
      ({ standing }) => Number(standing === 'PLACING'),
      ({ meanNet }) => -(meanNet ?? -Infinity),
      ({ worstNet }) => -(worstNet ?? -Infinity),
    ]);
    return { viewerId, me, members: me ? await listMembers(database, me.clubId) : [], table };
  }
}

function viewOf(bot: Bot, { viewerId, me, members, table }: Setting): BotView {
  const isKeeper = bot.authorId === viewerId || Boolean(me?.isOwner);
  const isReadable = isKeeper || (bot.open && !isSuspended(bot));
  const ahead = table.filter(
    ({ standing, meanNet }) => standing === 'PLACED' && Number(meanNet) > Number(bot.meanNet),
  );
  return {
    ...pick(bot, [
      'userId',
      'user',
      'author',
      'version',
      'publishedAt',
      'open',
      'played',
      'pending',
      'meanNet',
      'worstNet',
    ]),
    authorName: members.find(({ userId }) => userId === bot.authorId)?.name ?? bot.author.name,
    club: me,
    inLeague: isInLeague(bot),
    rank: bot.standing === 'PLACED' ? ahead.length + 1 : null,
    isReadable,
    // Its text could quote the rounds of a private game.
    lastStop: isKeeper ? bot.lastFault : null,
  };
}
