import { NO_FAILURE, queuePost } from '@/db/clubs/chats';
import { deleteClub, lockClub } from '@/db/clubs/clubs';
import { deleteMember, ensureOwner, findClubIdsOf, listMembers } from '@/db/clubs/members';
import { lock } from '@/db/core/locks';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import { requireAccount } from '@/db/users/accounts';
import { findUser } from '@/db/users/users';
import { Chat, Club, Member, RemovedMember } from '@/entities/clubs';
import { isTimeZone } from '@/lib/calendar';
import { MAX_CLUBS, MAX_MEMBERS } from '@/lib/club/rules';
import { parseWebhook } from '@/lib/club/webhooks';
import { nameKey, parseName } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import { newCode } from '@/lib/tournament/code';
import { parseTitle } from '@/lib/tournament/settings';
import type { Dependencies } from '../dependencies';
import type { Audiences } from '../games/audiences';
import { admitTitle } from '../users/admission';
import type { Caller, Player } from '../users/caller';
import { admitGroupName, distinctName } from '../users/group-names';
import type { ClubPart } from './club-part';
import type { ClubLookup } from './lookup';

const CLUB_ID_LENGTH = 12;

interface Locked {
  sql: Sql;
  club: Club;
  members: Member[];
}

/** What members and owners do. Every change holds the club's lock. */
export class Clubs {
  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
    private readonly lookup: ClubLookup,
    private readonly parts: readonly ClubPart[],
  ) {}

  async create(
    { userId, ip }: Player,
    typedName: string,
    typedZone?: string | null,
    memberName?: string | null,
  ): Promise<Member> {
    const { database, randomText, clock, calendar, rates } = this.deps;
    const timeZone = parseTimeZone(typedZone?.trim() || calendar.timeZone);
    const name = await this.admitTitle(typedName);
    await rates.spend('tournaments', ip);
    const id = randomText(CLUB_ID_LENGTH);
    await database.transaction(async (sql) => {
      const club = { id, version: 1, name, code: await this.freeCode(sql), timeZone, createdAt: clock() };
      await repo(sql, Club).insert(club);
      await this.admit({ sql, club, members: [] }, userId, memberName);
      await ensureOwner(sql, id);
    });
    return this.audiences.requireMember(id, userId);
  }

  /** Joining again changes nothing. */
  async join(player: Player, typedCode: string, typedName?: string | null): Promise<Member> {
    const { userId } = player;
    const { id, code } = await this.lookup.requireByCode(player, typedCode);
    await this.change(id, async (locked) => {
      if (locked.club.code !== code) throw new Refusal('NO_SUCH_INVITATION');
      if (await repo(locked.sql, RemovedMember).existsBy({ clubId: id, userId }))
        throw new Refusal('REMOVED_FROM_CLUB');
      if (!locked.members.some((member) => member.userId === userId))
        await this.admit(locked, userId, typedName);
    });
    // Someone who comes back may have another name.
    return this.copyName(id, userId);
  }

  /** Refuses what `join` would refuse a visitor, so that nobody is signed up in vain. */
  async checkNewcomer(caller: Caller, typedCode: string, typedName: string): Promise<void> {
    const { database } = this.deps;
    const { id } = await this.lookup.requireByCode(caller, typedCode);
    await requirePlace(database, await listMembers(database, id), parseName(typedName));
  }

  async leave(userId: number, typedId: string): Promise<void> {
    const { clubId } = await this.audiences.requireMember(typedId, userId);
    await this.takeOut(clubId, userId, { removed: false });
  }

  async removeMember(ownerId: number, typedId: string, typedUserId: string): Promise<Member> {
    const { clubId } = await this.requireOwner(ownerId, typedId);
    const { userId } = memberWithId(await listMembers(this.deps.database, clubId), typedUserId);
    if (userId === ownerId) throw new Refusal('OWNER_REMOVES_SELF');
    await this.takeOut(clubId, userId, { removed: true });
    return this.audiences.requireMember(clubId, ownerId);
  }

  async rename(ownerId: number, typedId: string, typedName: string): Promise<Member> {
    const name = await this.admitTitle(typedName);
    return this.asOwner(ownerId, typedId, ({ sql, club }) =>
      repo(sql, Club).update({ id: club.id }, { name }),
    );
  }

  async renameMember(ownerId: number, typedId: string, typedUserId: string, typed: string): Promise<Member> {
    const name = parseName(typed);
    const owner = await this.asOwner(ownerId, typedId, async ({ sql, club, members }) => {
      const { userId } = memberWithId(members, typedUserId);
      await admitGroupName(sql, name, namesBesides(members, userId));
      await repo(sql, Member).update({ clubId: club.id, userId }, naming(name));
    });
    await this.copyName(owner.clubId, Number(typedUserId));
    return owner;
  }

  /** Calls a member by their name on the site again. */
  async resetName({ clubId, userId, user }: Member): Promise<void> {
    await this.change(clubId, ({ sql, members }) => {
      const name = distinctName(user.name, namesBesides(members, userId));
      return repo(sql, Member).update({ clubId, userId }, naming(name));
    });
    await this.copyName(clubId, userId);
  }

  /** Gives a member's games and tournaments in the club the name that the member has now. */
  private async copyName(clubId: string, userId: number): Promise<Member> {
    const member = await this.audiences.requireMember(clubId, userId);
    for (const part of this.parts) await part.rename?.(member);
    return member;
  }

  makeOwner(ownerId: number, typedId: string, typedUserId: string): Promise<Member> {
    return this.asOwner(ownerId, typedId, ({ sql, members }) => {
      const { clubId, userId } = memberWithId(members, typedUserId);
      return repo(sql, Member).update({ clubId, userId }, { isOwner: true });
    });
  }

  replaceCode(ownerId: number, typedId: string): Promise<Member> {
    return this.asOwner(ownerId, typedId, async ({ sql, club }) => {
      await repo(sql, Club).update({ id: club.id }, { code: await this.freeCode(sql) });
      await repo(sql, RemovedMember).delete({ clubId: club.id });
    });
  }

  /** Null or empty turns the chat off. Posts are in the language of the owner who sets it. */
  async setChat({ userId, ip }: Player, typedId: string, typedUrl?: string | null): Promise<Member> {
    const { rates, chatHosts, clock } = this.deps;
    if (!typedUrl?.trim())
      return this.asOwner(userId, typedId, ({ sql, club }) => repo(sql, Chat).delete({ clubId: club.id }));
    await rates.spend('tournaments', ip);
    return this.asOwner(userId, typedId, async ({ sql, club: { id: clubId } }) => {
      const url = parseWebhook(typedUrl, chatHosts);
      const { language } = await requireAccount(sql, userId);
      await repo(sql, Chat).upsert({ clubId, url, language, freeAt: clock(), ...NO_FAILURE }, ['clubId']);
      await queuePost(sql, { clubId, kind: 'GREETING', subject: '', dueAt: clock() });
    });
  }

  async delete(ownerId: number, typedId: string): Promise<void> {
    await this.close((await this.requireOwner(ownerId, typedId)).clubId);
  }

  /** Ends all that is under way in a club, and deletes it. */
  async close(clubId: string): Promise<void> {
    for (const part of this.parts.toReversed()) await part.close?.(clubId);
    await this.deps.database.transaction((sql) => deleteClub(sql, clubId));
  }

  /** After the operator has acted on a user: wakes their clubs' pages, and replaces an owner who cannot act. */
  async refreshClubsOf(userId: number): Promise<void> {
    const { database } = this.deps;
    for (const clubId of await findClubIdsOf(database, userId))
      await database.transaction(async (sql) => {
        await lockClub(sql, clubId);
        await ensureOwner(sql, clubId);
      });
  }

  async requireOwner(userId: number, typedId: string): Promise<Member> {
    const member = await this.audiences.requireMember(typedId, userId);
    if (!member.isOwner) throw new Refusal('NOT_AN_OWNER');
    return member;
  }

  /** Their games end first, so that a failure leaves a member who can try again. */
  private async takeOut(clubId: string, userId: number, { removed }: { removed: boolean }): Promise<void> {
    await this.withdraw(clubId, userId);
    const isEmpty = await this.change(clubId, async ({ sql, members }) => {
      const staying = members.filter((member) => member.userId !== userId);
      if (staying.length === members.length) return false;
      await deleteMember(sql, { clubId, userId });
      if (removed) await repo(sql, RemovedMember).insert({ clubId, userId });
      return staying.length === 0;
    });
    // A game may have begun since the first withdrawal.
    await (isEmpty ? this.close(clubId) : this.withdraw(clubId, userId));
  }

  /** Tournaments go before games, as leaving a tournament ends its games in its own way. */
  private async withdraw(clubId: string, userId: number): Promise<void> {
    for (const part of this.parts.toReversed()) await part.withdraw?.(clubId, userId);
  }

  private async admit(
    { sql, club, members }: Locked,
    userId: number,
    typedName?: string | null,
  ): Promise<void> {
    await lock(sql, 'joining', userId);
    if ((await repo(sql, Member).countBy({ userId })) >= MAX_CLUBS)
      throw new Refusal('TOO_MANY_CLUBS', { max: MAX_CLUBS });
    const name = typedName == null ? (await findUser(sql, userId)).name : parseName(typedName);
    await requirePlace(sql, members, name);
    const joinedAt = this.deps.clock();
    await repo(sql, Member).insert({ clubId: club.id, userId, ...naming(name), isOwner: false, joinedAt });
  }

  private async admitTitle(typed: string): Promise<string> {
    const name = parseTitle(typed, 'CLUB');
    await admitTitle(this.deps.database, name);
    return name;
  }

  private async freeCode(sql: Sql): Promise<string> {
    const code = newCode(this.deps.randomText);
    return (await repo(sql, Club).existsBy({ code })) ? this.freeCode(sql) : code;
  }

  private async asOwner(
    ownerId: number,
    typedId: string,
    work: (locked: Locked) => Promise<unknown>,
  ): Promise<Member> {
    const { clubId } = await this.requireOwner(ownerId, typedId);
    await this.change(clubId, work);
    return this.audiences.requireMember(clubId, ownerId);
  }

  private change<T>(clubId: string, work: (locked: Locked) => Promise<T>): Promise<T> {
    return this.deps.database.transactionInTurn(`club ${clubId}`, async (sql) => {
      const club = await lockClub(sql, clubId);
      if (!club) throw new Refusal('NO_SUCH_CLUB');
      const result = await work({ sql, club, members: await listMembers(sql, clubId) });
      await ensureOwner(sql, clubId);
      return result;
    });
  }
}

async function requirePlace(sql: Sql, members: Member[], name: string): Promise<void> {
  if (members.length >= MAX_MEMBERS) throw new Refusal('CLUB_FULL', { max: MAX_MEMBERS });
  await admitGroupName(sql, name, namesBesides(members));
}

function parseTimeZone(timeZone: string): string {
  if (!isTimeZone(timeZone)) throw new Refusal('UNKNOWN_TIME_ZONE');
  return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
}

function naming(name: string): Pick<Member, 'name' | 'nameKey'> {
  return { name, nameKey: nameKey(name) };
}

function memberWithId(members: Member[], typedUserId: string): Member {
  const member = members.find(({ userId }) => String(userId) === typedUserId.trim());
  if (!member) throw new Refusal('NOT_A_MEMBER');
  return member;
}

function namesBesides(members: Member[], userId?: number): string[] {
  return members.filter((member) => member.userId !== userId).map(({ name }) => name);
}
