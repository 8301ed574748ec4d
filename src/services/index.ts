import { deleteUnseenEndings } from '@/db/results/unseen-endings';
import { type BotServices, createBotServices } from './bots';
import { type ClubServices, createClubServices } from './clubs';
import { clubResults } from './clubs/results';
import type { Dependencies } from './dependencies';
import { createGameServices, type GameServices } from './games';
import { createOperatorServices, type OperatorServices } from './operator';
import { Rankings } from './rankings/rankings';
import { periods, ranks } from './rankings/steps';
import { RankingUpkeep } from './rankings/upkeep';
import type { Rates } from './rates';
import { enterInFeed, ResultFeed } from './results/result-feed';
import { Results } from './results/results';
import { listPlayers, rating, record, rivalries } from './results/steps';
import { keepUnseen, UnseenEndings } from './results/unseen-endings';
import { Voiding } from './results/voiding';
import { createTournamentServices, type TournamentServices } from './tournaments';
import { createUserServices, type UserServices } from './users';
import type { AccountPart } from './users/account-part';

export interface Services
  extends UserServices, GameServices, TournamentServices, ClubServices, BotServices, OperatorServices {
  rankings: Rankings;
  rankingUpkeep: RankingUpkeep;
  rates: Rates;
  resultFeed: ResultFeed;
  unseenEndings: UnseenEndings;
  voiding: Voiding;
}

/** Each subject imports only those before it. What it needs of a later one is a list that is filled here. */
export function createServices(deps: Dependencies): Services {
  const rankingUpkeep = new RankingUpkeep(deps);
  const results = new Results({
    counted: [rivalries, rating, record, periods(deps.calendar, rankingUpkeep), ranks],
    always: [listPlayers, keepUnseen, enterInFeed, clubResults],
  });
  const accountParts: AccountPart[] = [{ erase: (sql, userId) => deleteUnseenEndings(sql, { userId }) }];
  const users = createUserServices(deps, accountParts);
  const games = createGameServices(deps, results, accountParts);
  const tournaments = createTournamentServices(deps, games, accountParts);
  games.audiences.tournaments = tournaments.tournamentLookup;
  const resultFeed = new ResultFeed(deps, games.audiences);
  const clubs = createClubServices(deps, { ...games, ...tournaments, resultFeed }, accountParts);
  const earlier = {
    ...users,
    ...games,
    ...tournaments,
    ...clubs,
    ...createBotServices(deps, { ...users, ...games, ...tournaments, ...clubs }, accountParts),
    rankings: new Rankings(deps),
    rankingUpkeep,
    rates: deps.rates,
    resultFeed,
    unseenEndings: new UnseenEndings(deps),
    voiding: new Voiding(deps, games.gameStore, results),
  };
  return { ...earlier, ...createOperatorServices(deps, earlier, accountParts) };
}
