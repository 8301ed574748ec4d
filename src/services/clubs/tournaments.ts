import { findUnfinishedInClub } from '@/db/tournaments/read';
import { removeClubTitles, renameEntrants } from '@/db/tournaments/write';
import { cancel } from '@/lib/tournament/lifecycle';
import { isOver } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { withdrawFrom } from '../tournaments/account-part';
import type { Director } from '../tournaments/director';
import type { ClubPart } from './club-part';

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
