import type { Sql } from '@/db/core/sql';
import { attachPlayers, lockVersions } from '@/db/games/read';
import { type Revision, saveGames } from '@/db/games/write';
import { type EndedGame, type GameWithPlayers, hasEnded } from '@/lib/game/state';
import type { Results } from '../results/results';

export interface Ending extends Revision {
  to: EndedGame;
}

export function isEnding(revision: Revision): revision is Ending {
  return hasEnded(revision.to) && !hasEnded(revision.from);
}

/** Saves games with all that follows from their end. Needs a transaction. Null for one that someone else changed first. */
export async function saveEndings(
  sql: Sql,
  results: Results,
  endings: readonly Ending[],
): Promise<(GameWithPlayers | null)[]> {
  // Statements that are sent together run in order, and spare a busy node a turn of its event loop each.
  const [versions, ledger] = await Promise.all([
    lockVersions(
      sql,
      endings.map(({ from }) => from.id),
    ),
    results.open(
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
