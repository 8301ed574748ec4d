import { difference, isNotNil } from 'es-toolkit';
import { IsNull } from 'typeorm';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import { changePolicy, type Policy } from '@/db/operator/policy';
import { relist } from '@/db/rankings/relist';
import { lockAccount, updateAccount } from '@/db/users/accounts';
import { claimName, retireName } from '@/db/users/names';
import { rankKeysOf } from '@/db/users/users';
import { Club } from '@/entities/clubs';
import { OperatorAction } from '@/entities/operator';
import { User } from '@/entities/user';
import { parseClubId } from '@/lib/club/rules';
import { parseName } from '@/lib/names';
import { parseBlockedWords } from '@/lib/names/filter';
import { DELETED_NAME } from '@/lib/names/placeholders';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { parseCode } from '@/lib/tournament/code';
import type { Clubs } from '../clubs/clubs';
import type { Dependencies } from '../dependencies';
import type { RankingUpkeep } from '../rankings/upkeep';
import type { Voiding } from '../results/results';
import type { Tournaments } from '../tournaments/tournaments';
import type { TournamentView } from '../tournaments/views';
import { admitName } from '../users/admission';
import type { Caller } from '../users/caller';
import { requireAccountHolder } from '../users/directory';
import type { Links } from '../users/links';
import type { Removal } from '../users/removal';

interface OperatorTools {
  clubs: Clubs;
  links: Links;
  rankingUpkeep: RankingUpkeep;
  removal: Removal;
  tournaments: Tournaments;
  voiding: Voiding;
}

interface PolicyChanges {
  signUpsOpen?: boolean | null;
  filterNames?: boolean | null;
  hostsBots?: boolean | null;
  blockedWords?: string[] | null;
  addWords?: string[] | null;
  removeWords?: string[] | null;
}

/** Takes a deleted account's names out of the operator's log. */
export async function eraseFromLog(sql: Sql, userId: number): Promise<void> {
  await repo(sql, OperatorAction).update({ userId, kind: 'RENAMED' }, { detail: DELETED_NAME });
  await repo(sql, OperatorAction).update({ userId }, { userId: null, subject: DELETED_NAME });
}

/** What the holder of ADMIN_TOKEN can do. */
export class Operator {
  constructor(
    private readonly deps: Dependencies,
    private readonly tools: OperatorTools,
  ) {}

  async rename(name: string, typedNewName: string): Promise<Profile> {
    const { database, events } = this.deps;
    const user = await requireAccountHolder(database, name);
    const newName = parseName(typedNewName);
    await admitName(database, newName);
    await database.transaction(async (sql) => {
      // After two renames in a row, the user still knows only their first name.
      const knownName = (await lockAccount(sql, user.id)).renamedFrom ?? user.name;
      await updateAccount(sql, user.id, { renamedFrom: knownName === newName ? null : knownName });
      const naming = await claimName(sql, newName, user.id);
      await retireName(sql, user);
      await relist(sql, [user.id], () =>
        repo(sql, User).update({ id: user.id, deletedAt: IsNull() }, naming),
      );
    });
    events.publish({ kind: 'userChanged', payload: user.id });
    // A club or tournament may be showing the old name too.
    await this.tools.removal.forgetNames(user.id);
    await this.log('RENAMED', user, newName);
    return { ...user, name: newName };
  }

  async suspend(name: string, suspended: boolean): Promise<Profile> {
    const { database, events } = this.deps;
    const { rankingUpkeep, removal } = this.tools;
    const { id } = await requireAccountHolder(database, name);
    const user = await database.transaction((sql) =>
      relist(sql, [id], async (before) => {
        const changed = { ...before(id), suspended };
        await repo(sql, User).update({ id }, { suspended, ...rankKeysOf(changed) });
        await rankingUpkeep.recount(sql, [id]);
        return changed;
      }),
    );
    try {
      await this.log(suspended ? 'SUSPENDED' : 'REINSTATED', user);
      // Their games end before their sockets close, so that their open pages get the endings.
      await (suspended ? removal.withdraw(id) : removal.reinstate(id));
      await this.tools.clubs.refreshClubsOf(id);
    } finally {
      events.publish({ kind: 'userChanged', payload: id });
      if (suspended) events.publish({ kind: 'userSuspended', payload: id });
    }
    return requireAccountHolder(database, name);
  }

  async remove(name: string): Promise<void> {
    const user = await requireAccountHolder(this.deps.database, name);
    await this.tools.removal.remove(user.id, { retiringName: true });
    await this.log('REMOVED', { name: DELETED_NAME });
  }

  async voidGames(name: string): Promise<number> {
    const user = await requireAccountHolder(this.deps.database, name);
    const voided = await this.tools.voiding.voidGamesOf(user.id);
    await this.tools.clubs.refreshClubsOf(user.id);
    await this.log('VOIDED', user, String(voided));
    return voided;
  }

  async resetLink(name: string): Promise<string> {
    const user = await requireAccountHolder(this.deps.database, name);
    if (user.kind === 'HOSTED') throw new Refusal('BOT_HAS_NO_SIGN_IN');
    await this.log('GAVE_RESET_LINK', user);
    return this.tools.links.create('RESET', user.id, null);
  }

  async cancelTournament(caller: Caller, code: string): Promise<TournamentView> {
    const tournament = await this.tools.tournaments.cancelAsOperator(caller, code);
    await this.log('CANCELLED_TOURNAMENT', { name: tournament.name }, tournament.code);
    return tournament;
  }

  async takeDownTitle(caller: Caller, code: string): Promise<TournamentView> {
    const tournament = await this.tools.tournaments.takeDownTitle(caller, code);
    await this.log('TOOK_DOWN_TITLE', null, tournament.code);
    return tournament;
  }

  /** A report of a club may come with its link or with its invitation. */
  async closeClub(idOrCode: string): Promise<void> {
    const clubs = repo(this.deps.database, Club);
    const [code, id] = [parseCode(idOrCode), parseClubId(idOrCode)];
    const club = code ? await clubs.findOneBy({ code }) : id && (await clubs.findOneBy({ id }));
    if (!club) throw new Refusal('NO_SUCH_CLUB');
    await this.tools.clubs.close(club.id);
    await this.log('CLOSED_CLUB', { name: club.name });
  }

  async setPolicy(changes: PolicyChanges): Promise<Policy> {
    const { signUpsOpen, filterNames, hostsBots, blockedWords, addWords, removeWords } = changes;
    const policy = await this.deps.database.transaction((sql) =>
      changePolicy(sql, (stored) => {
        const kept = difference(
          blockedWords ? parseBlockedWords(blockedWords) : stored.blockedWords,
          parseBlockedWords(removeWords ?? []),
        );
        return {
          signUpsOpen: signUpsOpen ?? stored.signUpsOpen,
          filterNames: filterNames ?? stored.filterNames,
          hostsBots: hostsBots ?? stored.hostsBots,
          blockedWords: parseBlockedWords([...kept, ...(addWords ?? [])]),
        };
      }),
    );
    if (isNotNil(signUpsOpen)) await this.log(signUpsOpen ? 'OPENED_SIGN_UPS' : 'CLOSED_SIGN_UPS');
    if (isNotNil(filterNames)) await this.log(filterNames ? 'STARTED_FILTER' : 'STOPPED_FILTER');
    if (isNotNil(hostsBots)) await this.log(hostsBots ? 'STARTED_BOTS' : 'STOPPED_BOTS');
    if (blockedWords ?? addWords ?? removeWords)
      await this.log('CHANGED_WORDS', null, String(policy.blockedWords.length));
    return policy;
  }

  /** A subject with an id is a user, whose name leaves the log when their account is deleted. */
  private async log(
    kind: OperatorAction['kind'],
    subject?: { id?: number; name: string } | null,
    detail: string | null = null,
  ): Promise<void> {
    const { database, clock, log } = this.deps;
    log.info({ kind }, 'The operator acted');
    const { id: userId = null, name = null } = subject ?? {};
    await repo(database, OperatorAction).insert({ at: clock(), kind, userId, subject: name, detail });
  }
}
