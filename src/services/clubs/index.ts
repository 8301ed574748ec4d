import type { Dependencies } from '../dependencies';
import type { GameServices } from '../games';
import type { ResultFeed } from '../results/result-feed';
import type { TournamentServices } from '../tournaments';
import type { AccountPart } from '../users/account-part';
import { ChatLines } from './chat-lines';
import type { ClubPart } from './club-part';
import { Clubs } from './clubs';
import { ClubLookup } from './lookup';
import { clubGames, clubTournaments } from './parts';

export interface ClubServices {
  chatLines: ChatLines;
  clubLookup: ClubLookup;
  /** The later subjects add themselves. */
  clubParts: ClubPart[];
  clubs: Clubs;
}

export function createClubServices(
  deps: Dependencies,
  earlier: GameServices & TournamentServices & { resultFeed: ResultFeed },
  accountParts: AccountPart[],
): ClubServices {
  const { audiences, referee, resultFeed, director, tournamentLookup } = earlier;
  const clubParts = [clubGames(deps, referee), clubTournaments(deps, director)];
  const clubLookup = new ClubLookup(deps, audiences, resultFeed);
  const clubs = new Clubs(deps, audiences, clubLookup, clubParts);
  accountParts.push({
    async depart(userId) {
      for (const { clubId } of await clubLookup.of(userId)) await clubs.leave(userId, clubId);
    },
    async forgetNames(userId) {
      for (const member of await clubLookup.of(userId)) await clubs.resetName(member);
    },
    exports: {
      async *clubs(userId) {
        for (const { club, name, isOwner, joinedAt } of await clubLookup.of(userId))
          yield { id: club.id, name: club.name, myName: name, isOwner, joinedAt };
      },
    },
  });
  return { chatLines: new ChatLines(deps, tournamentLookup), clubLookup, clubParts, clubs };
}
