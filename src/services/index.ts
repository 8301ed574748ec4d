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
import { Rankings } from './rankings/rankings';
import { RankingUpkeep } from './rankings/upkeep';
import type { Rates } from './rates';
import { enterInFeed, ResultFeed } from './results/result-feed';
import { Results } from './results/results';
import { periods, ranks, rating, record, rivalries } from './results/steps';
import { keepUnseen, UnseenEndings } from './results/unseen-endings';
import { createTournamentServices, type TournamentServices } from './tournaments';
import { Accounts } from './users/accounts';
import { ApiTokens } from './users/api-tokens';
import { DataExport } from './users/data-export';
import { Directory } from './users/directory';
import { Links } from './users/links';
import { Operator } from './users/operator';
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
  play: Play;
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
  const store = new GameStore(database, results, (payload) => events.publish({ kind: 'gameSaved', payload }));
  events.on('gameSaved', (saved) => store.hear(saved));
  events.on('userChanged', (userId) => store.forgetPlayer(userId));

  const house = new House(deps);
  const referee = new Referee(deps, store, house);
  const watchers = new Watchers(deps);
  const gameLookup = new GameLookup(deps);
  const accounts = new Accounts(deps);
  const apiTokens = new ApiTokens(deps);
  const links = new Links(deps);
  const tournamentServices = createTournamentServices(deps, store, referee);
  const removal = new Removal(deps, referee, tournamentServices.tournaments);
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
    operator: new Operator(deps, removal, links),
    play: new Play(deps, referee),
    presence: new Presence(deps),
    rankings: new Rankings(deps),
    rankingUpkeep: new RankingUpkeep(deps),
    rates: deps.rates,
    referee,
    removal,
    resultFeed: new ResultFeed(deps),
    sessions: new Sessions(deps),
    unseenEndings: new UnseenEndings(deps),
    watchers,
  };
}
