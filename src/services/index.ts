import type { Dependencies } from './dependencies';
import { GameLookup } from './games/game-lookup';
import { GameFeeds } from './games/game-feeds';
import { Lobby } from './games/lobby';
import { Matchmaking } from './games/matchmaking';
import { Play } from './games/play';
import { Referee } from './games/referee';
import { GameStore } from './games/store';
import { Watchers } from './games/watchers';
import { House } from './house/house';
import { OperatorLog } from './operator/log';
import { Operator } from './operator/operator';
import { Overview } from './operator/overview';
import { Policies } from './operator/policies';
import { Rankings } from './rankings/rankings';
import { RankingUpkeep } from './rankings/upkeep';
import type { Rates } from './rates';
import { enterInFeed, ResultFeed } from './results/result-feed';
import { Results } from './results/results';
import { periods, ranks, rating, record, rivalries } from './results/steps';
import { keepUnseen, UnseenEndings } from './results/unseen-endings';
import { Voiding } from './results/voiding';
import { createTournamentServices, type TournamentServices } from './tournaments';
import { Accounts } from './users/accounts';
import { ApiTokens } from './users/api-tokens';
import { DataExport } from './users/data-export';
import { Directory } from './users/directory';
import { Links } from './users/links';
import { Presence } from './users/presence';
import { Removal } from './users/removal';
import { Sessions } from './users/sessions';

export interface Services extends TournamentServices {
  accounts: Accounts;
  apiTokens: ApiTokens;
  gameLookup: GameLookup;
  dataExport: DataExport;
  directory: Directory;
  gameFeeds: GameFeeds;
  gameStore: GameStore;
  house: House;
  links: Links;
  lobby: Lobby;
  matchmaking: Matchmaking;
  operator: Operator;
  operatorLog: OperatorLog;
  overview: Overview;
  play: Play;
  policies: Policies;
  presence: Presence;
  rankings: Rankings;
  rankingUpkeep: RankingUpkeep;
  rates: Rates;
  referee: Referee;
  removal: Removal;
  resultFeed: ResultFeed;
  sessions: Sessions;
  unseenEndings: UnseenEndings;
  watchers: Watchers;
}

export function createServices(deps: Dependencies): Services {
  const { database, events } = deps;
  const results = new Results({
    counted: [rivalries, record, rating, periods(deps.calendar), ranks],
    always: [keepUnseen, enterInFeed],
  });
  const store = new GameStore(database, results, events);
  const house = new House(deps);
  const referee = new Referee(deps, store, house);
  const watchers = new Watchers(deps);
  const gameLookup = new GameLookup(deps);
  const accounts = new Accounts(deps);
  const apiTokens = new ApiTokens(deps);
  const links = new Links(deps);
  const operatorLog = new OperatorLog(deps);
  const policies = new Policies(deps, operatorLog);
  const tournamentServices = createTournamentServices(deps, store, referee, policies);
  const { tournaments, tournamentLookup } = tournamentServices;
  const removal = new Removal(deps, referee, tournaments);
  const rankingUpkeep = new RankingUpkeep(deps);
  const voiding = new Voiding(deps, rankingUpkeep);
  return {
    ...tournamentServices,
    accounts,
    apiTokens,
    gameLookup,
    dataExport: new DataExport(deps, accounts, apiTokens, gameLookup),
    directory: new Directory(deps),
    gameFeeds: new GameFeeds(deps, watchers),
    gameStore: store,
    house,
    links,
    lobby: new Lobby(deps),
    matchmaking: new Matchmaking(deps, store, referee),
    operator: new Operator(deps, { operatorLog, links, rankingUpkeep, removal, tournaments, voiding }),
    operatorLog,
    overview: new Overview(deps, tournamentLookup),
    play: new Play(deps, referee),
    policies,
    presence: new Presence(deps),
    rankings: new Rankings(deps),
    rankingUpkeep,
    rates: deps.rates,
    referee,
    removal,
    resultFeed: new ResultFeed(deps),
    sessions: new Sessions(deps, policies),
    unseenEndings: new UnseenEndings(deps),
    watchers,
  };
}
