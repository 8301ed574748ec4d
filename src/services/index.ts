import { foldTallies } from '@/db/rankings/totals';
import { SECOND } from '@/lib/time';
import type { Dependencies } from './dependencies';
import { gamesPart } from './games/account-part';
import { GameFeeds } from './games/game-feeds';
import { GameLookup } from './games/game-lookup';
import { House } from './games/house';
import { Lobby } from './games/lobby';
import { Matchmaking } from './games/matchmaking';
import { Play } from './games/play';
import { Referee } from './games/referee';
import { GameStore } from './games/store';
import { Watchers } from './games/watchers';
import { createOperatorServices, type OperatorServices } from './operator';
import { Rankings } from './rankings/rankings';
import { RankingUpkeep } from './rankings/upkeep';
import type { Rates } from './rates';
import { enterInFeed, ResultFeed } from './results/result-feed';
import { Results } from './results/results';
import { periods, ranks, rating, record, rivalries } from './results/steps';
import { keepUnseen, UnseenEndings } from './results/unseen-endings';
import { Voiding } from './results/voiding';
import { createTournamentServices, type TournamentServices } from './tournaments';
import { createUserServices, type UserServices } from './users';
import type { AccountPart } from './users/account-part';

export interface Services extends UserServices, TournamentServices, OperatorServices {
  gameLookup: GameLookup;
  gameFeeds: GameFeeds;
  gameStore: GameStore;
  house: House;
  lobby: Lobby;
  matchmaking: Matchmaking;
  play: Play;
  rankings: Rankings;
  rankingUpkeep: RankingUpkeep;
  rates: Rates;
  referee: Referee;
  resultFeed: ResultFeed;
  unseenEndings: UnseenEndings;
  voiding: Voiding;
  watchers: Watchers;
}

export function createServices(deps: Dependencies): Services {
  const { database, events, jobs } = deps;
  const accountParts: AccountPart[] = [];
  const users = createUserServices(deps, accountParts);
  const results = new Results({
    counted: [rivalries, record, rating, periods(deps.calendar), ranks],
    always: [keepUnseen, enterInFeed],
  });
  const store = new GameStore(database, results, events);
  const house = new House(deps);
  const referee = new Referee(deps, store, house);
  const watchers = new Watchers(deps);
  const gameLookup = new GameLookup(deps);
  accountParts.push(gamesPart(deps, referee, gameLookup));
  const rankingUpkeep = new RankingUpkeep(deps);
  const earlier = {
    ...users,
    ...createTournamentServices(deps, store, referee, accountParts),
    gameLookup,
    gameFeeds: new GameFeeds(deps, watchers),
    gameStore: store,
    house,
    lobby: new Lobby(deps),
    matchmaking: new Matchmaking(deps, store, referee),
    play: new Play(deps, referee),
    rankings: new Rankings(deps),
    rankingUpkeep,
    rates: deps.rates,
    referee,
    resultFeed: new ResultFeed(deps),
    unseenEndings: new UnseenEndings(deps),
    voiding: new Voiding(deps, rankingUpkeep),
    watchers,
  };
  const services = { ...earlier, ...createOperatorServices(deps, earlier, accountParts) };
  jobs.every(250, 'results', () => services.resultFeed.heads.poll());
  jobs.inTurn(SECOND, 'result numbers', () => services.resultFeed.catchUp());
  jobs.inTurn(500, 'deadlines', () => services.referee.sweep());
  jobs.every(500, 'lobby', () => services.lobby.feed.poll());
  jobs.inTurn(SECOND, 'watchers', () => services.watchers.catchUp());
  jobs.every(SECOND, 'heartbeat', () => services.presence.heartbeat());
  jobs.every(SECOND, 'online', () => services.presence.feed.poll());
  jobs.every(SECOND, 'totals', () => services.rankings.totalsFeed.poll());
  jobs.every(5 * SECOND, 'endings', () => services.unseenEndings.feed.poll());
  jobs.inTurn(10 * SECOND, 'tallies', () => foldTallies(database));
  jobs.inTurn(10 * SECOND, 'idle ratings', (stopping) => services.rankingUpkeep.unlistIdleRatings(stopping));
  jobs.inTurn(10 * SECOND, 'old periods', () => services.rankingUpkeep.purgeOldPeriods());
  return services;
}
