import type { Dependencies } from '../dependencies';
import type { Referee } from '../games/referee';
import type { GameStore } from '../games/store';
import type { Policies } from '../operator/policies';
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
  policies: Policies,
): TournamentServices {
  const snapshots = new Snapshots(deps.database);
  const cheers = new Cheers(deps);
  const director = new Director(deps, snapshots, games, referee);
  const tournamentLookup = new TournamentLookup(deps, snapshots, new Views(deps, cheers));
  return {
    cheers,
    director,
    tournamentFeeds: new TournamentFeeds(deps, snapshots, tournamentLookup, cheers),
    tournamentLookup,
    tournaments: new Tournaments(deps, director, tournamentLookup, policies),
  };
}
