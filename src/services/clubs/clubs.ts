import { deleteChat, queuePost, saveChat } from '@/db/clubs/chats';
import { type Club, deleteClub, findClubByCode, insertClub, lockClub, updateClub } from '@/db/clubs/clubs';
import {
  deleteMember,
  ensureOwner,
  findClubIdsAround,
  forgetRemoved,
  insertMember,
  listMembers,
  listMemberships,
  markRemoved,
  type Member,
  updateMember,
  wasRemoved,
} from '@/db/clubs/members';
import { lock } from '@/db/core/locks';
import type { Sql } from '@/db/core/sql';
import { requireAccount } from '@/db/users/accounts';
import { findUsers } from '@/db/users/users';
import { isTimeZone } from '@/lib/calendar';
import { MAX_CLUBS, MAX_MEMBERS } from '@/lib/club/rules';
import { parseWebhook } from '@/lib/club/webhooks';
import { parseName } from '@/lib/names';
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
      await insertClub(sql, club);
      await this.admit({ sql, club, members: [] }, userId, memberName);
    });
    return this.audiences.requireMember(id, userId);
  }

  /** Joining again changes nothing. */
  async join(player: Player, typedCode: string, typedName?: string | null): Promise<Member> {
    const { userId } = player;
    const { id, code } = await this.lookup.requireByCode(player, typedCode);
    await this.change(id, async (locked) => {
      if (locked.club.code !== code) throw new Refusal('NO_SUCH_INVITATION');
      if (await wasRemoved(locked.sql, { clubId: id, userId })) throw new Refusal('REMOVED_FROM_CLUB');
      if (!locked.members.some((member) => member.userId === userId))
        await this.admit(locked, userId, typedName);
    });
    // Someone who comes back may have another name.
    return this.spreadName(id, userId);
  }

  /** Refuses what `join` would refuse a visitor, so that nobody is signed up in vain. */
  async checkNewcomer(caller: Caller, typedCode: string, typedName: string): Promise<void> {
    const { database } = this.deps;
    const { id } = await this.lookup.requireByCode(caller, typedCode);
    await requirePlace(database, await listMembers(database, id), parseName(typedName));
  }

  async leave(userId: number, typedId: string): Promise<void> {
    const { clubId } = await this.audiences.requireMember(typedId, userId);
    await this.dismiss(clubId, userId, { removed: false });
  }

  async removeMember(ownerId: number, typedId: string, typedUserId: string): Promise<Member> {
    const { clubId } = await this.requireOwner(ownerId, typedId);
    const { userId } = memberWithId(await listMembers(this.deps.database, clubId), typedUserId);
    if (userId === ownerId) throw new Refusal('OWNER_REMOVES_SELF');
    await this.dismiss(clubId, userId, { removed: true });
    return this.audiences.requireMember(clubId, ownerId);
  }

  async rename(ownerId: number, typedId: string, typedName: string): Promise<Member> {
    const name = await this.admitTitle(typedName);
    return this.asOwner(ownerId, typedId, ({ sql, club }) => updateClub(sql, club.id, { name }));
  }

  async renameMember(
    ownerId: number,
    typedId: string,
    typedUserId: string,
    typedName: string,
  ): Promise<Member> {
    const name = parseName(typedName);
    const owner = await this.asOwner(ownerId, typedId, async ({ sql, club, members }) => {
      const { userId } = memberWithId(members, typedUserId);
      await admitGroupName(sql, name, namesBesides(members, userId));
      await updateMember(sql, { clubId: club.id, userId }, { name });
    });
    await this.spreadName(owner.clubId, Number(typedUserId));
    return owner;
  }

  /** Calls a member by their name on the site again. */
  async resetName({ clubId, userId, user }: Member): Promise<void> {
    await this.change(clubId, ({ sql, members }) =>
      updateMember(sql, { clubId, userId }, { name: distinctName(user.name, namesBesides(members, userId)) }),
    );
    await this.spreadName(clubId, userId);
  }

  /** Gives a member's games and tournaments in the club the name that the member has now. */
  private async spreadName(clubId: string, userId: number): Promise<Member> {
    const member = await this.audiences.requireMember(clubId, userId);
    for (const part of this.parts) await part.rename?.(member);
    return member;
  }

  makeOwner(ownerId: number, typedId: string, typedUserId: string): Promise<Member> {
    return this.asOwner(ownerId, typedId, ({ sql, club, members }) =>
      updateMember(
        sql,
        { clubId: club.id, userId: memberWithId(members, typedUserId).userId },
        { isOwner: true },
      ),
    );
  }

  replaceCode(ownerId: number, typedId: string): Promise<Member> {
    return this.asOwner(ownerId, typedId, async ({ sql, club }) => {
      await updateClub(sql, club.id, { code: await this.freeCode(sql) });
      await forgetRemoved(sql, club.id);
    });
  }

  /** Null or empty turns the chat off. Posts are in the language of the owner who sets it. */
  async setChat({ userId, ip }: Player, typedId: string, typedUrl?: string | null): Promise<Member> {
    const { rates, chatHosts, clock } = this.deps;
    if (!typedUrl?.trim()) return this.asOwner(userId, typedId, ({ sql, club }) => deleteChat(sql, club.id));
    await rates.spend('tournaments', ip);
    return this.asOwner(userId, typedId, async ({ sql, club: { id: clubId } }) => {
      const url = parseWebhook(typedUrl, chatHosts);
      const { language } = await requireAccount(sql, userId);
      await saveChat(sql, { clubId, url, language, freeAt: clock() });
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
  async refreshAround(userId: number): Promise<void> {
    const { database } = this.deps;
    for (const clubId of await findClubIdsAround(database, userId))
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
  private async dismiss(clubId: string, userId: number, { removed }: { removed: boolean }): Promise<void> {
    await this.withdraw(clubId, userId);
    const isEmpty = await this.change(clubId, async ({ sql, members }) => {
      const staying = members.filter((member) => member.userId !== userId);
      if (staying.length === members.length) return false;
      await deleteMember(sql, { clubId, userId });
      if (removed) await markRemoved(sql, { clubId, userId });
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
    if ((await listMemberships(sql, userId)).length >= MAX_CLUBS)
      throw new Refusal('TOO_MANY_CLUBS', { max: MAX_CLUBS });
    const name = typedName == null ? (await findUsers(sql, [userId]))(userId).name : parseName(typedName);
    await requirePlace(sql, members, name);
    await insertMember(sql, {
      clubId: club.id,
      userId,
      name,
      isOwner: members.length === 0,
      joinedAt: this.deps.clock(),
    });
  }

  private async admitTitle(typed: string): Promise<string> {
    const name = parseTitle(typed, 'CLUB');
    await admitTitle(this.deps.database, name);
    return name;
  }

  private async freeCode(sql: Sql): Promise<string> {
    const code = newCode(this.deps.randomText);
    return (await findClubByCode(sql, code)) ? this.freeCode(sql) : code;
  }

  private async asOwner(
    ownerId: number,
    typedId: string,
    work: (locked: Locked) => Promise<void>,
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

function memberWithId(members: Member[], typedUserId: string): Member {
  const member = members.find(({ userId }) => String(userId) === typedUserId.trim());
  if (!member) throw new Refusal('NOT_A_MEMBER');
  return member;
}

function namesBesides(members: Member[], userId?: number): string[] {
  return members.filter((member) => member.userId !== userId).map(({ name }) => name);
}
