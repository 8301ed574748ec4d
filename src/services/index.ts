import { repo } from '@/db/core/repo';
import { UnseenEnding } from '@/entities/results';
import { type BotServices, createBotServices } from './bots';
import { type ClubServices, createClubServices } from './clubs';
import { clubResults } from './clubs/parts';
import type { Dependencies } from './dependencies';
import { createGameServices, type GameServices } from './games';
import { eraseFromLog, Operator } from './operator/operator';
import { Overview } from './operator/overview';
import { Rankings } from './rankings/rankings';
import { periods, RankingUpkeep, ranks } from './rankings/upkeep';
import type { Rates } from './rates';
import { enterInFeed, ResultFeed } from './results/result-feed';
import { Results, Voiding } from './results/results';
import { listPlayers, rating, record, rivalries } from './results/steps';
import { keepUnseen, UnseenEndings } from './results/unseen-endings';
import { createTournamentServices, type TournamentServices } from './tournaments';
import { createUserServices, type UserServices } from './users';
import type { AccountPart } from './users/account-part';

export interface Services extends UserServices, GameServices, TournamentServices, ClubServices, BotServices {
  operator: Operator;
  overview: Overview;
  rankings: Rankings;
  rankingUpkeep: RankingUpkeep;
  rates: Rates;
  resultFeed: ResultFeed;
  unseenEndings: UnseenEndings;
  site: Pick<Dependencies, 'adminEnabled' | 'chatHosts' | 'mailEnabled' | 'publicUrl'>;
}

/** Each subject imports only those before it. What it needs of a later one is a list that is filled here. */
export function createServices(deps: Dependencies): Services {
  const rankingUpkeep = new RankingUpkeep(deps);
  const results = new Results({
    counted: [rivalries, rating, record, periods(deps.calendar, rankingUpkeep), ranks],
    always: [listPlayers, keepUnseen, enterInFeed, clubResults],
  });
  const accountParts: AccountPart[] = [
    { erase: (sql, userId) => repo(sql, UnseenEnding).delete({ userId }) },
    { erase: eraseFromLog },
  ];
  const users = createUserServices(deps, accountParts);
  const games = createGameServices(deps, results, accountParts);
  const tournaments = createTournamentServices(deps, games, accountParts);
  games.audiences.tournaments = tournaments.tournamentLookup;
  const resultFeed = new ResultFeed(deps, games.audiences);
  const clubs = createClubServices(deps, { ...games, ...tournaments, resultFeed }, accountParts);
  const earlier = { ...users, ...games, ...tournaments, ...clubs };
  const voiding = new Voiding(deps, games.gameStore, results);
  return {
    ...earlier,
    ...createBotServices(deps, earlier, accountParts),
    operator: new Operator(deps, { ...earlier, rankingUpkeep, voiding }),
    overview: new Overview(deps, tournaments.tournamentLookup),
    rankings: new Rankings(deps),
    rankingUpkeep,
    rates: deps.rates,
    resultFeed,
    site: deps,
    unseenEndings: new UnseenEndings(deps),
  };
}
