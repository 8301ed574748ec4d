import { uniq } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { batched } from '@/db/core/batched';
import type { Sql } from '@/db/core/sql';
import { findTournaments, findTournamentVersions, type TournamentVersion } from '@/db/tournaments/read';
import { type Standings, standingsOf } from '@/lib/tournament/standings';
import type { TournamentState } from '@/lib/tournament/state';

/** One version of a tournament, with its table worked out once for all who look at it. */
export interface RankedTournament extends Standings {
  state: TournamentState;
}

const MAX_ROWS_KEPT = 50_000;

/** Reads tournaments. What it keeps is checked against the stored version at every use. */
export class TournamentCache {
  private readonly kept = new LRUCache<string, RankedTournament>({
    maxSize: MAX_ROWS_KEPT,
    sizeCalculation: ({ state }) => 10 + state.entrants.length + state.matches.length,
  });

  readonly find = batched(async (codes: readonly string[]) => {
    const found = await this.at(this.database, await findTournamentVersions(this.database, uniq(codes)));
    return codes.map((code) => found.get(code) ?? null);
  });

  constructor(private readonly database: Sql) {}

  /** For a code that was stored. A tournament is never deleted. */
  async known(code: string): Promise<RankedTournament> {
    return (await this.find(code)) as RankedTournament;
  }

  /** These versions, or later ones. */
  async at(sql: Sql, versions: readonly TournamentVersion[]): Promise<Map<string, RankedTournament>> {
    const found = new Map<string, RankedTournament>();
    for (const { code, version } of versions) {
      const kept = this.kept.get(code);
      if (kept?.state.version === version) found.set(code, kept);
    }
    const missing = versions.map(({ code }) => code).filter((code) => !found.has(code));
    if (missing.length > 0)
      for (const state of await findTournaments(sql, missing)) found.set(state.code, this.keep(state));
    return found;
  }

  /** Only for a state that has been committed. */
  keep(state: TournamentState): RankedTournament {
    const ranked = { state, ...standingsOf(state) };
    this.kept.set(state.code, ranked);
    return ranked;
  }
}
