import type { Sql } from '@/db/core/sql';
import { findUnfinishedGames } from '@/db/games/read';
import { saveGroupName } from '@/db/games/write';
import { nameInGroup } from '@/lib/game/seating';
import type { Referee } from './referee';

/** Changes a user's name in their games in one club, or else in all their games in any group. */
export async function renameInGames(
  sql: Sql,
  referee: Referee,
  { userId, clubId }: { userId: number; clubId?: string },
  name: string | null,
): Promise<void> {
  for (const { game } of await findUnfinishedGames(sql, userId))
    if (clubId === undefined || game.clubId === clubId)
      await referee.act(game.id, (current) => nameInGroup(current, userId, name));
  await saveGroupName(sql, userId, name, clubId);
}
