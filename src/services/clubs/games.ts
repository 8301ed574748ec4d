import { findClubGames, findUnfinishedGames } from '@/db/games/read';
import { withdraw } from '@/lib/game/leave';
import { hasEnded } from '@/lib/game/state';
import { callOff } from '@/lib/game/transitions';
import type { Dependencies } from '../dependencies';
import { renameInGames } from '../games/group-names';
import type { Referee } from '../games/referee';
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
