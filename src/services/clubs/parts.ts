import { groupBy, uniqBy } from 'es-toolkit';
import { In } from 'typeorm';
import { queuePost } from '@/db/clubs/chats';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import { findClubGames, findUnfinishedGames } from '@/db/games/read';
import { findUnfinishedInClub } from '@/db/tournaments/read';
import { removeClubTitles, renameEntrants } from '@/db/tournaments/write';
import { Club, ClubResult } from '@/entities/clubs';
import { calendarIn } from '@/lib/calendar';
import { dailyPost } from '@/lib/club/posts';
import { withdraw } from '@/lib/game/leave';
import { type FinishedGame, hasEnded } from '@/lib/game/state';
import { callOff } from '@/lib/game/transitions';
import { cancel } from '@/lib/tournament/lifecycle';
import { isOver } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { renameInGames } from '../games/account-part';
import type { Referee } from '../games/referee';
import type { Step } from '../results/step';
import { winnerIdOf } from '../results/steps';
import { withdrawFrom } from '../tournaments/account-part';
import type { Director } from '../tournaments/director';
import type { ClubPart } from './club-part';

export function clubGames({ database }: Dependencies, referee: Referee): ClubPart {
  return {
    async withdraw(clubId, userId) {
      for (const { game } of await findUnfinishedGames(database, userId))
        if (game.clubId === clubId)
          await referee.act(game.id, (current, now) => withdraw(current, userId, now));
    },
    rename: (member) => renameInGames(database, referee, member, member.name),
    async close(clubId) {
      for (const { game } of await findClubGames(database, clubId))
        await referee.act(game.id, (current, now) =>
          hasEnded(current) ? current : callOff(current, null, now),
        );
    },
  };
}

export function clubTournaments({ database }: Dependencies, director: Director): ClubPart {
  return {
    async withdraw(clubId, userId) {
      for (const { code } of await findUnfinishedInClub(database, clubId))
        await withdrawFrom(director, code, userId);
    },
    rename: ({ clubId, userId, name }) =>
      database.transaction((sql) => renameEntrants(sql, { clubId, userId }, name)),
    async close(clubId) {
      for (const { code } of await findUnfinishedInClub(database, clubId))
        await director.change(code, (tournament) => (isOver(tournament) ? tournament : cancel(tournament)));
      await database.transaction((sql) => renameEntrants(sql, { clubId }, null));
      await removeClubTitles(database, clubId);
    },
  };
}

/** Enters a club's games in its table. A game against a player of the server's is left out, as it could be farmed. */
export const clubResults: Step = {
  open: (sql) => ({
    async save({ games }) {
      const played = games
        .filter((game) => game.status === 'FINISHED')
        .filter(({ clubId, serverSeats }) => clubId !== null && !serverSeats.includes(true));
      for (const [id, ofClub] of Object.entries(groupBy(played, ({ clubId }) => clubId as string))) {
        const club = await repo(sql, Club).findOneBy({ id });
        if (club) await enter(sql, club, ofClub);
      }
    },
  }),
  async recount(sql, { voided }) {
    await repo(sql, ClubResult).delete({ gameId: In(voided.map(({ id }) => id)) });
  },
};

async function enter(sql: Sql, { id: clubId, timeZone }: Club, games: FinishedGame[]): Promise<void> {
  const calendar = calendarIn(timeZone);
  const results = games.map((game) => ({
    gameId: game.id,
    clubId,
    day: calendar.dayAt(game.endedAt),
    lowId: Math.min(game.hostId, game.guestId),
    highId: Math.max(game.hostId, game.guestId),
    winnerId: winnerIdOf(game),
  }));
  await repo(sql, ClubResult).insert(results);
  for (const { endedAt } of uniqBy(games, (game) => calendar.dayAt(game.endedAt)))
    await queuePost(sql, dailyPost(clubId, calendar, endedAt));
}
