import { uniq, uniqBy } from 'es-toolkit';
import { queuePost } from '@/db/clubs/chats';
import { type Club, findClubs } from '@/db/clubs/clubs';
import { deleteClubResults, insertClubResults } from '@/db/clubs/table';
import type { Sql } from '@/db/core/sql';
import { calendarIn } from '@/lib/calendar';
import { dailyPost } from '@/lib/club/posts';
import { type FinishedGame, userIn } from '@/lib/game/state';
import type { Step } from '../results/step';

/** Enters a club's games in its table. A game against a player of the server's is left out, as it could be farmed. */
export const clubResults: Step = {
  open: (sql) => ({
    async save({ games }) {
      const played = games
        .filter((game) => game.status === 'FINISHED')
        .filter(({ clubId, serverSeats }) => clubId !== null && !serverSeats.includes(true));
      if (played.length === 0) return;
      for (const club of await findClubs(sql, uniq(played.map(({ clubId }) => clubId as string))))
        await enter(
          sql,
          club,
          played.filter(({ clubId }) => clubId === club.id),
        );
    },
  }),
  recount: (sql, { voided }) =>
    deleteClubResults(
      sql,
      voided.map(({ id }) => id),
    ),
};

async function enter(sql: Sql, { id: clubId, timeZone }: Club, games: FinishedGame[]): Promise<void> {
  const calendar = calendarIn(timeZone);
  await insertClubResults(
    sql,
    games.map((game) => ({
      gameId: game.id,
      clubId,
      day: calendar.dayAt(game.endedAt),
      lowId: Math.min(game.hostId, game.guestId),
      highId: Math.max(game.hostId, game.guestId),
      winnerId: game.winnerSeat === null ? null : userIn(game, game.winnerSeat),
    })),
  );
  for (const { endedAt } of uniqBy(games, (game) => calendar.dayAt(game.endedAt)))
    await queuePost(sql, dailyPost(clubId, calendar, endedAt));
}
