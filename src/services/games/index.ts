import type { Dependencies } from '../dependencies';
import type { AccountPart } from '../users/account-part';
import { gamesPart } from './account-part';
import { Audiences } from './audiences';
import type { EndingRecorder } from './endings';
import { GameFeeds } from './game-feeds';
import { GameLookup } from './game-lookup';
import { House } from './house/house';
import { Lobby } from './lobby';
import { Matchmaking } from './matchmaking';
import { Play } from './play';
import { Referee } from './referee';
import type { ServerPlayers } from './server-players';
import { GameStore } from './store';

export interface GameServices {
  audiences: Audiences;
  gameFeeds: GameFeeds;
  gameLookup: GameLookup;
  gameStore: GameStore;
  house: House;
  lobby: Lobby;
  matchmaking: Matchmaking;
  play: Play;
  referee: Referee;
  /** Later subjects add their kinds. */
  serverPlayers: ServerPlayers;
}

export function createGameServices(
  deps: Dependencies,
  recorder: EndingRecorder,
  accountParts: AccountPart[],
): GameServices {
  const audiences = new Audiences(deps);
  const gameStore = new GameStore(deps.database, recorder, deps.events);
  const house = new House(deps, audiences);
  const serverPlayers: ServerPlayers = { HOUSE: house };
  const referee = new Referee(deps, gameStore, serverPlayers);
  const gameLookup = new GameLookup(deps, audiences);
  accountParts.push(gamesPart(deps, referee, gameLookup, house));
  deps.jobs.every(500, 'deadlines', () => referee.sweep());
  return {
    audiences,
    gameFeeds: new GameFeeds(deps, audiences),
    gameLookup,
    gameStore,
    house,
    lobby: new Lobby(deps),
    matchmaking: new Matchmaking(deps, gameStore, referee, audiences),
    play: new Play(deps, referee, audiences),
    referee,
    serverPlayers,
  };
}
