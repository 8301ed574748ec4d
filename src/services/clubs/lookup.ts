import { identity, keyBy, sortBy, uniqBy } from 'es-toolkit';
import { findHereIds, readClubFingerprints } from '@/db/clubs/clubs';
import { listMembers, listMemberships } from '@/db/clubs/members';
import { ALL_DAYS, type Days, readTable, type TableRow } from '@/db/clubs/table';
import { shared } from '@/db/core/batched';
import { repo } from '@/db/core/repo';
import { findClubGames } from '@/db/games/read';
import { listFeed } from '@/db/results/feed';
import { Chat, Club, Member, RemovedMember } from '@/entities/clubs';
import { calendarIn } from '@/lib/calendar';
import { CLUB_GAMES_SHOWN, LATEST_GAMES_SHOWN, PAST_MONTHS_SHOWN } from '@/lib/club/rules';
import { type GameView, viewFor } from '@/lib/game/view';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import { parseCode } from '@/lib/tournament/code';
import type { Dependencies } from '../dependencies';
import { type Audiences, viewerIdOf } from '../games/audiences';
import { expandFeed, type Feed } from '../live/feed';
import { LiveQuery, topicsOf } from '../live/live-query';
import { type Page, pageOfArray, type PageRequest } from '../paging';
import type { PeriodRequest } from '../rankings/rankings';
import type { ResultFeed } from '../results/result-feed';
import type { Caller } from '../users/caller';

export type { Member };

export interface ClubRow extends TableRow {
  member: Member;
}

export interface ChatView extends Pick<Chat, 'lastFailure' | 'failedAt'> {
  host: string;
  stopped: boolean;
}

export interface Invitation {
  clubName: string;
  memberCount: number;
  /** For someone who is in it already. */
  clubId: string | null;
}

/** Reads a club for one of its members. Only `Audiences` hands out a `Member`, so these need no check of their own. */
export class ClubLookup {
  private readonly live: LiveQuery<string, string>;

  // A change wakes every member's page at once, and they all ask the same.
  private readonly readMembers = shared((clubId: string) => listMembers(this.deps.database, clubId));
  private readonly readHere = shared((clubId: string) =>
    findHereIds(this.deps.database, clubId, this.deps.clock()),
  );
  private readonly readTable = shared((clubId: string, days: Days, options?: { byMonth: boolean }) =>
    readTable(this.deps.database, clubId, days, options),
  );
  private readonly readUnfinished = shared((clubId: string) =>
    findClubGames(this.deps.database, clubId, CLUB_GAMES_SHOWN),
  );
  private readonly readLatest = shared(async (clubId: string) => {
    const slice = { from: (await this.resultFeed.catchUp()) + 1, backwards: true, limit: LATEST_GAMES_SHOWN };
    return listFeed(this.deps.database, slice, { clubId });
  });

  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
    private readonly resultFeed: ResultFeed,
  ) {
    this.live = new LiveQuery<string, string>(deps, {
      name: 'clubs',
      everyMs: SECOND,
      read: async (subscribers) => {
        await resultFeed.catchUp();
        const fingerprints = await readClubFingerprints(deps.database, topicsOf(subscribers), deps.clock());
        return (id) => [fingerprints.get(id) ?? 'deleted'];
      },
    });
  }

  of(userId: number): Promise<Member[]> {
    return listMemberships(this.deps.database, userId);
  }

  /** An address that has guessed too often is refused even a right code, or the limit would not stop it. */
  async requireByCode({ ip }: { ip: string }, typedCode: string): Promise<Club> {
    const { database, rates } = this.deps;
    const code = parseCode(typedCode);
    const club = code && (await repo(database, Club).findOneBy({ code }));
    await (club ? rates.requireUnspent('codeGuesses', ip) : rates.spend('codeGuesses', ip));
    if (!club) throw new Refusal('NO_SUCH_INVITATION');
    return club;
  }

  async invitation(caller: Caller, typedCode: string): Promise<Invitation> {
    const { database } = this.deps;
    const { id, name } = await this.requireByCode(caller, typedCode);
    const userId = viewerIdOf(caller);
    if (userId !== null && (await repo(database, RemovedMember).existsBy({ clubId: id, userId })))
      throw new Refusal('REMOVED_FROM_CLUB');
    const members = await this.readMembers(id);
    const isIn = members.some((member) => member.userId === userId);
    return { clubName: name, memberCount: members.length, clubId: isIn ? id : null };
  }

  async watch(viewerId: number | null, typedId: string): Promise<Feed<Member>> {
    const { audiences } = this;
    const { clubId } = await audiences.requireMember(typedId, viewerId);
    return expandFeed(
      () => this.live.subscribe(clubId, identity),
      async function* () {
        yield await audiences.requireMember(clubId, viewerId);
      },
    );
  }

  async members({ clubId }: Member, request: PageRequest, hereOnly = false): Promise<Page<Member>> {
    const members = sortBy(await this.readMembers(clubId), ['nameKey']);
    const here = hereOnly ? await this.readHere(clubId) : null;
    const shown = members.filter(({ userId, user }) => !here || (here.has(userId) && !user.suspended));
    return pageOfArray(request, 'members', shown, identity);
  }

  async table({ club }: Member, request: PeriodRequest & PageRequest): Promise<Page<ClubRow>> {
    const { period, previous } = request;
    if (period === 'ALL_TIME' && previous) throw new Refusal('PREVIOUS_WITHOUT_PERIOD');
    const calendar = calendarIn(club.timeZone);
    const span =
      period === 'ALL_TIME' ? null : calendar.periodAt(period, this.deps.clock(), previous ? -1 : 0);
    const days = span ? { first: calendar.dayAt(span.startsAt), end: calendar.dayAt(span.endsAt) } : ALL_DAYS;
    const rows = await this.withMembers(club.id, await this.readTable(club.id, days));
    return pageOfArray(request, 'table', rows, identity);
  }

  /** The top row of each past month, newest first. Of equals on points, that is the one with more wins. */
  async pastWinners({ club }: Member): Promise<ClubRow[]> {
    const calendar = calendarIn(club.timeZone);
    const firstDay = (offset: number): string =>
      calendar.dayAt(calendar.periodAt('THIS_MONTH', this.deps.clock(), offset).startsAt);
    const days = { first: firstDay(-PAST_MONTHS_SHOWN), end: firstDay(0) };
    const rows = await this.readTable(club.id, days, { byMonth: true });
    const winners = uniqBy(rows, ({ month }) => month);
    return this.withMembers(club.id, winners);
  }

  async unfinishedGames({ clubId, userId }: Member): Promise<GameView[]> {
    const games = await this.readUnfinished(clubId);
    return games.map((game) => viewFor(game, userId, this.deps.clock()));
  }

  async latestGames({ clubId, userId }: Member): Promise<GameView[]> {
    return (await this.readLatest(clubId)).map((game) => viewFor(game, userId, this.deps.clock()));
  }

  async countMembers({ clubId }: Member): Promise<number> {
    return (await this.readMembers(clubId)).length;
  }

  /** Leaves the URL out, as whoever has it can post to the group. */
  async chat({ clubId, isOwner }: Member): Promise<ChatView | null> {
    const chat = isOwner && (await repo(this.deps.database, Chat).findOneBy({ clubId }));
    if (!chat) return null;
    const { url, lastFailure, failedAt, freeAt } = chat;
    return { host: new URL(url).host, lastFailure, failedAt, stopped: freeAt === null };
  }

  private async withMembers(clubId: string, rows: TableRow[]): Promise<ClubRow[]> {
    const members = keyBy(await this.readMembers(clubId), ({ userId }) => userId);
    return rows.flatMap((row) => {
      const member = members[row.userId];
      return member ? { ...row, member } : [];
    });
  }
}
