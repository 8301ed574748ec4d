import { lock } from '@/db/core/locks';
import type { Sql } from '@/db/core/sql';
import { countUnfinishedHosted, findTournamentVersions } from '@/db/tournaments/read';
import { insertTournament, removeTitle } from '@/db/tournaments/write';
import { findUserByName, findUsers } from '@/db/users/users';
import { housePlayerNamed } from '@/lib/house/named';
import { Refusal } from '@/lib/refusal';
import { newCode } from '@/lib/tournament/code';
import { enter, expel, isTakingEntries, leave, requireNotOver } from '@/lib/tournament/entry';
import { cancel, open, type Opening, type SequelChanges, sequelTo, start } from '@/lib/tournament/lifecycle';
import { MAX_HOSTED_TOURNAMENTS } from '@/lib/tournament/limits';
import { carryOn, endEarly, pause, setResting } from '@/lib/tournament/pauses';
import { parseSettings, type TournamentForm } from '@/lib/tournament/settings';
import type { TournamentState } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { viewerIdOf } from '../games/audiences';
import { admitTitle } from '../users/admission';
import { type Caller, type Player, requirePlayer } from '../users/caller';
import type { Director, Rule } from './director';
import type { TournamentLookup } from './lookup';
import type { TournamentView, Views } from './views';

const SEED_LENGTH = 32;

/** What hosts, entrants and the operator do to a tournament. */
export class Tournaments {
  constructor(
    private readonly deps: Dependencies,
    private readonly director: Director,
    private readonly lookup: TournamentLookup,
    private readonly views: Views,
  ) {}

  async create({ userId, ip }: Player, form: TournamentForm): Promise<TournamentView> {
    const settings = parseSettings(form, this.deps.clock());
    await this.deps.rates.spend('tournaments', ip);
    await admitTitle(this.deps.database, settings.name);
    const code = await this.deps.database.transaction((sql) =>
      this.insert(sql, userId, (opening) => open(opening, settings)),
    );
    return this.lookup.known(userId, code);
  }

  join(caller: Caller, code: string): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, (tournament, { now }) =>
      enter(tournament, { userId, isServerPlayer: false }, now),
    );
  }

  leave(caller: Caller, code: string): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, (tournament) => leave(tournament, userId));
  }

  takeBreak(caller: Caller, code: string, resting: boolean): Promise<TournamentView> {
    const { userId } = requirePlayer(caller);
    return this.change(caller, code, (tournament, { now }) => setResting(tournament, userId, resting, now));
  }

  addHousePlayer(caller: Caller, code: string, name: string): Promise<TournamentView> {
    return this.asHost(caller, code, (tournament, { now }) => {
      const player = housePlayerNamed(name);
      if (!player) throw new Refusal('NOT_A_HOUSE_PLAYER');
      requireNotOver(tournament);
      if (!isTakingEntries(tournament)) throw new Refusal('TOURNAMENT_BEGUN');
      return enter(tournament, { userId: player.id, isServerPlayer: true }, now);
    });
  }

  removeEntrant(caller: Caller, code: string, name: string): Promise<TournamentView> {
    return this.asHost(caller, code, async (tournament, _, sql) => {
      const house = housePlayerNamed(name);
      // The house is not kept out: the host may add it again.
      if (house) return leave(tournament, house.id);
      return expel(tournament, (await findUserByName(sql, name))?.id ?? 0);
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
      const sequel = (opening: Opening): TournamentState =>
        sequelTo(previous, opening, changes, (id) => !userOf(id).deletedAt && !userOf(id).suspended);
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
