import type { Dependencies } from '../dependencies';
import type { GameServices } from '../games';
import type { AccountPart } from '../users/account-part';
import { tournamentsPart } from './account-part';
import { TournamentCache } from './cache';
import { Cheers } from './cheers';
import { Director } from './director';
import { TournamentFeeds } from './feeds';
import { TournamentLookup } from './lookup';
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
  { gameStore, audiences }: GameServices,
  accountParts: AccountPart[],
): TournamentServices {
  const cache = new TournamentCache(deps.database);
  const cheers = new Cheers(deps);
  const views = new Views(deps, cheers, audiences);
  const director = new Director(deps, cache, gameStore);
  const tournamentLookup = new TournamentLookup(deps, cache, views, audiences);
  accountParts.push(tournamentsPart(deps, director, cache));
  return {
    cheers,
    director,
    tournamentFeeds: new TournamentFeeds(deps, cache, tournamentLookup, views, cheers, audiences),
    tournamentLookup,
    tournaments: new Tournaments(deps, director, tournamentLookup, views, audiences),
  };
}
