import type { Dependencies } from '../dependencies';
import type { Referee } from '../games/referee';
import type { GameStore } from '../games/store';
import type { AccountPart } from '../users/account-part';
import { Cheers } from './cheers';
import { Director } from './director';
import { TournamentFeeds } from './feeds';
import { TournamentLookup } from './lookup';
import { Snapshots } from './snapshots';
import { Tournaments } from './tournaments';
import { Views } from './views';

export interface TournamentServices {
  cheers: Cheers;
  director: Director;
  tournamentFeeds: TournamentFeeds;
  tournamentLookup: TournamentLookup;
  tournaments: Tournaments;
}

export function createTournamentServices(
  deps: Dependencies,
  games: GameStore,
  referee: Referee,
  accountParts: AccountPart[],
): TournamentServices {
  const snapshots = new Snapshots(deps.database);
  const cheers = new Cheers(deps);
  const director = new Director(deps, snapshots, games, referee);
  const tournamentLookup = new TournamentLookup(deps, snapshots, new Views(deps, cheers));
  const tournaments = new Tournaments(deps, director, tournamentLookup);
  const tournamentFeeds = new TournamentFeeds(deps, snapshots, tournamentLookup, cheers);
  accountParts.push({ withdraw: (userId) => tournaments.leaveAll(userId) });
  deps.jobs.inTurn(500, 'tournaments', () => director.sweep());
  deps.jobs.every(250, 'tournament watchers', () => tournamentFeeds.poll());
  deps.jobs.every(500, 'stage watchers', () => tournamentFeeds.stages.poll());
  return {
    cheers,
    director,
    tournamentFeeds,
    tournamentLookup,
    tournaments,
  };
}
