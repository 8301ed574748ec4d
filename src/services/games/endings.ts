import type { Sql } from '@/db/core/sql';
import { attachPlayers, lockVersions } from '@/db/games/read';
import { type Revision, saveGames } from '@/db/games/write';
import { type EndedGame, type GameWithPlayers, hasEnded } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';

/** The endings of one transaction. */
export interface Ledger {
  /** Gives the game as it must be stored. Call it once for each game that really ends. */
  enter(game: EndedGame): EndedGame;
  save(): Promise<unknown>;
  userOf: (id: number) => Profile;
}

/** Stores all that follows from the end of a game. `services/results` is the one that there is. */
export interface EndingRecorder {
  /** In the transaction that stores the games, once their locks have been asked for. */
  open(sql: Sql, candidates: readonly EndedGame[]): Promise<Ledger>;
}

export interface EndingRevision extends Revision {
  to: EndedGame;
}

export function isEnding(revision: Revision): revision is EndingRevision {
  return hasEnded(revision.to) && !hasEnded(revision.from);
}

/** Saves games with all that follows from their end. Needs a transaction. Null for one that someone else changed first. */
export async function saveEndings(
  sql: Sql,
  recorder: EndingRecorder,
  endings: readonly EndingRevision[],
): Promise<(GameWithPlayers | null)[]> {
  // Statements that are sent together run in order, and spare a busy node a turn of its event loop each.
  const [versions, ledger] = await Promise.all([
    lockVersions(
      sql,
      endings.map(({ from }) => from.id),
    ),
    recorder.open(
      sql,
      endings.map(({ to }) => to),
    ),
  ]);
  const entered = endings.map(({ from, to }) =>
    versions.get(from.id) === from.version ? { from, to: ledger.enter(to) } : null,
  );
  await Promise.all([
    saveGames(
      sql,
      entered.filter((ending) => ending !== null),
    ),
    ledger.save(),
  ]);
  return entered.map((ending) => ending && attachPlayers(ending.to, ledger.userOf));
}
