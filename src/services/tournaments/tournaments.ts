import { queuePost } from '@/db/clubs/chats';
import { findMembers, listMembers } from '@/db/clubs/members';
import { lock } from '@/db/core/locks';
import type { Sql } from '@/db/core/sql';
import { countUnfinishedHosted, findTournamentVersions } from '@/db/tournaments/read';
import { insertTournament, removeTitle } from '@/db/tournaments/write';
import { findUserByName, findUsers } from '@/db/users/users';
import { announcementsOf } from '@/lib/club/posts';
import { housePlayerNamed } from '@/lib/house/named';
import { nameKey, parseName } from '@/lib/names';
import { isServerPlayer } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { newCode } from '@/lib/tournament/code';
import { enter, expel, isTakingEntries, leave, namesBesides, requireNotOver } from '@/lib/tournament/entry';
import { cancel, open, type Opening, type SequelChanges, sequelTo, start } from '@/lib/tournament/lifecycle';
import { MAX_HOSTED_TOURNAMENTS } from '@/lib/tournament/limits';
import { carryOn, endEarly, pause, setResting } from '@/lib/tournament/pauses';
import { parseSettings, type TournamentForm } from '@/lib/tournament/settings';
import { entrantOf, type TournamentState } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { type Audiences, viewerIdOf } from '../games/audiences';
import { admitTitle } from '../users/admission';
import { type Caller, type Player, requirePlayer } from '../users/caller';
import { admitGroupName, distinctName } from '../users/group-names';
import type { Director, Rule } from './director';
import type { TournamentLookup } from './lookup';
import type { TournamentView, Views } from './views';

const SEED_LENGTH = 32;
/** No user has this id. */
const NOBODY = 0;

/** What hosts, entrants and the operator do to a tournament. */
export class Tournaments {
  constructor(
    private readonly deps: Dependencies,
    private readonly director: Director,
    private readonly lookup: TournamentLookup,
    private readonly views: Views,
    private readonly audiences: Audiences,
  ) {}

  async create(
    { userId, ip }: Player,
    form: TournamentForm & { club?: string | null },
  ): Promise<TournamentView> {
    const clubId = form.club == null ? null : (await this.audiences.requireMember(form.club, userId)).clubId;
    const settings = parseSettings({ ...form, clubId }, this.deps.clock());
    await this.deps.rates.spend('tournaments', ip);
    await admitTitle(this.deps.database, settings.name);
    const code = await this.deps.database.transaction((sql) =>
      this.insert(sql, userId, (opening) => open(opening, settings)),
    );
    return this.lookup.known(userId, code);
  }

  join(caller: Caller, code: string, typedName?: string | null): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, async (tournament, { now }, sql) => {
      const name = await nameFor(sql, tournament, userId, typedName);
      return enter(tournament, { userId, name, isServerPlayer: false }, now);
    });
  }

  /** Refuses what `join` would refuse a visitor, so that nobody is signed up in vain. */
  async checkNewcomer(caller: Caller, code: string, typedName: string): Promise<void> {
    const { state } = await this.lookup.require(caller, code);
    const name = await nameFor(this.deps.database, state, NOBODY, typedName);
    enter(state, { userId: NOBODY, name, isServerPlayer: false }, this.deps.clock());
  }

  leave(caller: Caller, code: string): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, (tournament) => leave(tournament, userId));
  }

  /** For a hosted bot of the caller's. Someone whom the host removed cannot send one in their place. */
  enterBot(caller: Caller, code: string, botId: number): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, (tournament, { now }, sql) => {
      const status = entrantOf(tournament, userId)?.status;
      if (status === 'BARRED' || status === 'REMOVED') throw new Refusal('REMOVED_FROM_TOURNAMENT');
      return enterServerPlayer(sql, tournament, botId, now);
    });
  }

  withdrawBot(caller: Caller, code: string, botId: number): Promise<TournamentView> {
    return this.change(caller, code, (tournament) => leave(tournament, botId));
  }

  takeBreak(caller: Caller, code: string, resting: boolean): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, (tournament, { now }) => setResting(tournament, userId, resting, now));
  }

  addHousePlayer(caller: Caller, code: string, name: string): Promise<TournamentView> {
    return this.asHost(caller, code, (tournament, { now }, sql) => {
      const player = housePlayerNamed(name);
      if (!player) throw new Refusal('NOT_A_HOUSE_PLAYER');
      return enterServerPlayer(sql, tournament, player.id, now);
    });
  }

  removeEntrant(caller: Caller, code: string, name: string): Promise<TournamentView> {
    return this.asHost(caller, code, async (tournament, _, sql) => {
      const house = housePlayerNamed(name);
      // The house is not kept out: the host may add it again.
      if (house) return leave(tournament, house.id);
      const entrant =
        entrantOf(tournament, (await findUserByName(sql, name))?.id ?? null) ??
        tournament.entrants.findLast((one) => one.name !== null && nameKey(one.name) === nameKey(name));
      return expel(tournament, entrant?.userId ?? NOBODY);
    });
  }

  start(caller: Caller, code: string): Promise<TournamentView> {
    return this.asHost(caller, code, (tournament, { now }) => start(tournament, now));
  }

  setPaused(caller: Caller, code: string, paused: boolean): Promise<TournamentView> {
    return this.asHost(caller, code, paused ? (tournament, { now }) => pause(tournament, now) : carryOn);
  }

  endEarly(caller: Caller, code: string): Promise<TournamentView> {
    return this.asHost(caller, code, (tournament, { now }) => endEarly(tournament, now));
  }

  cancel(caller: Caller, code: string): Promise<TournamentView> {
    return this.asHost(caller, code, cancel);
  }

  cancelAsOperator(caller: Caller, code: string): Promise<TournamentView> {
    return this.change(caller, code, cancel);
  }

  /** For the operator. */
  async takeDownTitle(caller: Caller, code: string): Promise<TournamentView> {
    const { state } = await this.lookup.require(caller, code);
    await removeTitle(this.deps.database, state);
    return this.lookup.known(null, state.code);
  }

  /** Gives the new tournament, and the same one if asked again. */
  async playAgain(caller: Caller, code: string, changes: SequelChanges = {}): Promise<TournamentView> {
    const { userId, ip } = requirePlayer(caller);
    await this.deps.rates.spend('tournaments', ip);
    const { nextCode } = await this.asHost(caller, code, async (previous, _, sql) => {
      if (previous.status !== 'FINISHED') throw new Refusal('TOURNAMENT_NOT_FINISHED');
      if (previous.nextCode) return previous;
      const userOf = await findUsers(
        sql,
        previous.entrants.map((entrant) => entrant.userId),
      );
      const members = previous.clubId ? await listMembers(sql, previous.clubId) : null;
      const mayPlay = (id: number): boolean => {
        const user = userOf(id);
        const belongs = !members || isServerPlayer(user) || members.some((member) => member.userId === id);
        return belongs && !user.deletedAt && !user.suspended;
      };
      const sequel = (opening: Opening): TournamentState => sequelTo(previous, opening, changes, mayPlay);
      return { ...previous, nextCode: await this.insert(sql, userId, sequel) };
    });
    return this.lookup.known(userId, nextCode as string);
  }

  private async insert(
    sql: Sql,
    hostId: number,
    make: (opening: Opening) => TournamentState,
  ): Promise<string> {
    const { randomText, clock } = this.deps;
    let code = newCode(randomText);
    while ((await findTournamentVersions(sql, [code])).length > 0) code = newCode(randomText);
    const tournament = make({ code, seed: randomText(SEED_LENGTH), hostId, createdAt: clock() });
    await lock(sql, 'host', hostId);
    if ((await countUnfinishedHosted(sql, hostId)) >= MAX_HOSTED_TOURNAMENTS)
      throw new Refusal('TOO_MANY_TOURNAMENTS', { max: MAX_HOSTED_TOURNAMENTS });
    await insertTournament(sql, tournament);
    for (const post of announcementsOf(tournament)) await queuePost(sql, post);
    return code;
  }

  private asHost(caller: Caller, code: string, rule: Rule): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, (tournament, world, sql) => {
      if (tournament.hostId !== userId) throw new Refusal('NOT_THE_HOST');
      return rule(tournament, world, sql);
    });
  }

  private async change(caller: Caller, typedCode: string, rule: Rule): Promise<TournamentView> {
    const code = await this.lookup.requireCode(caller, typedCode);
    return this.views.of(await this.director.change(code, rule), viewerIdOf(caller));
  }
}

/** Unlike a person, it cannot come along as a latecomer. */
async function enterServerPlayer(
  sql: Sql,
  tournament: TournamentState,
  userId: number,
  now: Date,
): Promise<TournamentState> {
  requireNotOver(tournament);
  if (!isTakingEntries(tournament)) throw new Refusal('TOURNAMENT_BEGUN');
  const name = await siteNameIn(sql, tournament, userId);
  return enter(tournament, { userId, name, isServerPlayer: true }, now);
}

/** In a club it is the member's name. Elsewhere only a name that was asked for can be refused. */
async function nameFor(
  sql: Sql,
  tournament: TournamentState,
  userId: number,
  typedName?: string | null,
): Promise<string | null> {
  const { clubId, status } = tournament;
  if (clubId) {
    const [member] = await findMembers(sql, [{ clubId, userId }]);
    if (!member) throw new Refusal('NO_SUCH_TOURNAMENT');
    return member.name;
  }
  const entrant = entrantOf(tournament, userId);
  if (entrant && (typedName == null || status !== 'OPEN')) return entrant.name;
  if (typedName == null) return siteNameIn(sql, tournament, userId);
  const name = parseName(typedName);
  await admitGroupName(sql, name, namesBesides(tournament, userId));
  return name;
}

async function siteNameIn(sql: Sql, tournament: TournamentState, userId: number): Promise<string> {
  return distinctName((await findUsers(sql, [userId]))(userId).name, namesBesides(tournament, userId));
}
