import { identity, noop } from 'es-toolkit';
import { KeyedQueue } from '@/db/core/keyed-queue';
import type { Sql } from '@/db/core/sql';
import { findDueCodes, lockTournament } from '@/db/tournaments/read';
import { saveTournament } from '@/db/tournaments/write';
import { type GameState, hasEnded, usersOf } from '@/lib/game/state';
import { isHouse } from '@/lib/house/roster';
import { Refusal } from '@/lib/refusal';
import { advance } from '@/lib/tournament/advance';
import type { TournamentState } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { birthAt } from '../games/game-id';
import type { Referee } from '../games/referee';
import type { GameStore, GameTransaction } from '../games/store';
import { endForfeitedGames, makeGames, readEndings } from './fixtures';
import type { Snapshot, Snapshots } from './snapshots';

export type Rule = (
  tournament: TournamentState,
  now: Date,
  sql: Sql,
) => TournamentState | Promise<TournamentState>;

/**
 * The one write path for tournaments. Under a tournament's lock it applies a rule, takes in results and makes the
 * games that are due. A game's end waits for none of this: it is heard of afterwards, or found by the sweep.
 */
export class Director {
  private readonly queue = new KeyedQueue();
  private readonly waitingToAdvance = new Set<string>();

  constructor(
    private readonly deps: Dependencies,
    private readonly snapshots: Snapshots,
    private readonly games: GameStore,
    private readonly referee: Referee,
  ) {
    deps.events.onPublished(({ kind, payload }) => kind === 'gameSaved' && this.hear(payload.game));
  }

  change(code: string, rule: Rule): Promise<Snapshot> {
    return this.queue.run(code, async () => {
      // Whatever has ended by now is taken in below.
      this.waitingToAdvance.delete(code);
      const { result } = await this.games.transaction((transaction) => this.apply(transaction, code, rule));
      const [before, to] = result;
      if (to === before.state) return before;
      const after = this.snapshots.keep(to);
      if (hasTurned(before.state, to)) this.deps.events.publish({ kind: 'tournamentTurned', payload: code });
      return after;
    });
  }

  async sweep(): Promise<void> {
    const codes = await findDueCodes(this.deps.database, this.deps.clock());
    await Promise.all(codes.map((code) => this.advance(code)));
  }

  private async apply(
    transaction: GameTransaction,
    code: string,
    rule: Rule,
  ): Promise<[Snapshot, TournamentState]> {
    const { sql } = transaction;
    const before = (await this.snapshots.at(sql, await lockTournament(sql, code))).get(code);
    if (!before) throw new Refusal('NO_SUCH_TOURNAMENT');
    const [from, now] = [before.state, this.deps.clock()];

    const ruled = await rule(from, now, sql);
    await endForfeitedGames(transaction, ruled, now);
    const newGameId = (): string => birthAt(this.deps, now).id;
    const advanced = advance(ruled, { now, endings: await readEndings(sql, ruled), newGameId });
    if (advanced === from) return [before, from];

    const to = { ...advanced, version: from.version + 1 };
    await makeGames(transaction, to, to.matches.slice(from.matches.length), () => birthAt(this.deps, now));
    await saveTournament(sql, from, to);
    return [before, to];
  }

  private hear(game: GameState): void {
    if (!game.fixture) return;
    if (hasEnded(game)) void this.advance(game.fixture.tournamentCode);
    // Two house players need a first push. Failing that, their time to show up gives it.
    else if (usersOf(game).every(isHouse)) this.referee.act(game.id, identity).catch(noop);
  }

  private async advance(code: string): Promise<void> {
    if (this.waitingToAdvance.has(code)) return;
    this.waitingToAdvance.add(code);
    try {
      await this.change(code, (tournament) => tournament);
    } catch (error) {
      // After an outage the sweep finds it again.
      if (!(error instanceof Refusal))
        this.deps.log.error({ err: error, code }, 'A tournament failed to advance');
    }
  }
}

/** Whether everyone should hear of the change at once. */
function hasTurned(from: TournamentState, to: TournamentState): boolean {
  return from.status !== to.status || from.stage !== to.stage || from.nextCode !== to.nextCode;
}
