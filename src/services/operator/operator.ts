import { relist } from '@/db/rankings/relist';
import { claimName, retireName } from '@/db/users/names';
import { markSuspended, renameUser } from '@/db/users/users';
import { parseName } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import type { Dependencies } from '../dependencies';
import type { RankingUpkeep } from '../rankings/upkeep';
import type { Voiding } from '../results/voiding';
import type { Tournaments } from '../tournaments/tournaments';
import type { TournamentView } from '../tournaments/views';
import type { Caller } from '../users/caller';
import { requireAccountHolder } from '../users/directory';
import type { Links } from '../users/links';
import type { Removal } from '../users/removal';
import type { OperatorLog } from './log';

interface Tools {
  operatorLog: OperatorLog;
  links: Links;
  rankingUpkeep: RankingUpkeep;
  removal: Removal;
  tournaments: Tournaments;
  voiding: Voiding;
}

/** What the holder of ADMIN_TOKEN can do. */
export class Operator {
  constructor(
    private readonly deps: Dependencies,
    private readonly tools: Tools,
  ) {}

  async rename(name: string, typedNewName: string): Promise<Profile> {
    const { database, events } = this.deps;
    const user = await requireAccountHolder(database, name);
    const newName = parseName(typedNewName);
    await database.transaction(async (sql) => {
      const naming = await claimName(sql, newName, user.id);
      await retireName(sql, user.name);
      await relist(sql, [user.id], () => renameUser(sql, user.id, naming));
    });
    events.publish({ kind: 'userChanged', payload: user.id });
    await this.tools.operatorLog.note('RENAMED', user.name, newName);
    return { ...user, name: newName };
  }

  async suspend(name: string, suspended: boolean): Promise<Profile> {
    const { database, events } = this.deps;
    const { operatorLog, rankingUpkeep, removal } = this.tools;
    const { id } = await requireAccountHolder(database, name);
    const user = await database.transaction((sql) =>
      relist(sql, [id], async (before) => {
        const changed = { ...before(id), suspended };
        await markSuspended(sql, changed);
        await rankingUpkeep.recount(sql, [id]);
        return changed;
      }),
    );
    events.publish({ kind: 'userChanged', payload: id });
    await operatorLog.note(suspended ? 'SUSPENDED' : 'REINSTATED', user.name);
    if (!suspended) return user;
    events.publish({ kind: 'userSuspended', payload: id });
    await removal.withdraw(id);
    return requireAccountHolder(database, name);
  }

  async remove(name: string): Promise<void> {
    const user = await requireAccountHolder(this.deps.database, name);
    await this.tools.removal.remove(user.id, { retiringName: true });
    await this.tools.operatorLog.note('REMOVED', user.name);
  }

  async voidGames(name: string): Promise<number> {
    const user = await requireAccountHolder(this.deps.database, name);
    const voided = await this.tools.voiding.voidGamesOf(user.id);
    await this.tools.operatorLog.note('VOIDED', user.name, String(voided));
    return voided;
  }

  async resetLink(name: string): Promise<string> {
    const user = await requireAccountHolder(this.deps.database, name);
    await this.tools.operatorLog.note('GAVE_RESET_LINK', user.name);
    return this.tools.links.mint('RESET', user.id, null);
  }

  async cancelTournament(caller: Caller, code: string): Promise<TournamentView> {
    const tournament = await this.tools.tournaments.cancelAsOperator(caller, code);
    await this.tools.operatorLog.note('CANCELLED_TOURNAMENT', tournament.name, tournament.code);
    return tournament;
  }
}
