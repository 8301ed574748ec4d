import { uniq } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { batched } from '@/db/core/batched';
import type { Sql } from '@/db/core/sql';
import { findTournaments, findTournamentVersions } from '@/db/tournaments/read';
import { type Standing, standingsOf } from '@/lib/tournament/standings';
import type { TournamentState } from '@/lib/tournament/state';

/** One version of a tournament, with its table worked out once for all who look at it. */
export interface Snapshot {
  state: TournamentState;
  /** By user, best first. */
  standings: ReadonlyMap<number, Standing>;
}

const MAX_ROWS_KEPT = 50_000;

/** Reads tournaments. What it keeps is checked against the stored version at every use. */
export class Snapshots {
  private readonly kept = new LRUCache<string, Snapshot>({
    maxSize: MAX_ROWS_KEPT,
    sizeCalculation: ({ state }) => 10 + state.entrants.length + state.matches.length,
  });

  readonly find = batched(async (codes: readonly string[]) => {
    const found = await this.at(this.database, await findTournamentVersions(this.database, uniq(codes)));
    return codes.map((code) => found.get(code) ?? null);
  });

  constructor(private readonly database: Sql) {}

  async findAll(codes: readonly string[]): Promise<Map<string, Snapshot>> {
    const found = await Promise.all(uniq(codes).map(this.find));
    return new Map(found.flatMap((snapshot) => (snapshot ? [[snapshot.state.code, snapshot]] : [])));
  }

  /** These versions, or later ones. */
  async at(sql: Sql, versions: readonly { code: string; version: number }[]): Promise<Map<string, Snapshot>> {
    const found = new Map<string, Snapshot>();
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
  keep(state: TournamentState): Snapshot {
    const standings = new Map(standingsOf(state).map((standing) => [standing.userId, standing]));
    const snapshot = { state, standings };
    this.kept.set(state.code, snapshot);
    return snapshot;
  }

  /** As last seen, which is enough to pace a feed by. */
  entrantCount(code: string): number {
    return this.kept.peek(code)?.standings.size ?? 0;
  }
}
