import { deleteSeatsOfEndedGames } from '@/db/bots/seats';
import { MINUTE, SECOND } from '@/lib/time';
import type { ClubServices } from '../clubs';
import type { Dependencies } from '../dependencies';
import type { GameServices } from '../games';
import type { AccountPart } from '../users/account-part';
import { Bots, type BotTools } from './bots';
import { HostedPlayer } from './hosted-player';
import { League } from './league';
import { BotLookup } from './lookup';
import { botsAccountPart, botsClubPart } from './parts';
import { Publishing } from './publishing';

export interface BotServices {
  botLeague: League;
  botLookup: BotLookup;
  bots: Bots;
  publishing: Publishing;
}

export function createBotServices(
  deps: Dependencies,
  earlier: BotTools & Pick<GameServices, 'audiences' | 'serverPlayers'> & Pick<ClubServices, 'clubParts'>,
  accountParts: AccountPart[],
): BotServices {
  const botLeague = new League(deps);
  const botLookup = new BotLookup(deps, earlier.audiences);
  earlier.serverPlayers.HOSTED = new HostedPlayer(deps);
  accountParts.push(botsAccountPart(deps, earlier.removal, botLeague));
  earlier.clubParts.push(botsClubPart(deps, earlier.removal, botLeague));
  deps.jobs.every(SECOND, 'league', (stopping) => botLeague.playQueued(stopping));
  deps.jobs.every(MINUTE, 'bot seats', () => deleteSeatsOfEndedGames(deps.database));
  return {
    botLeague,
    botLookup,
    bots: new Bots(deps, earlier, botLookup, botLeague),
    publishing: new Publishing(deps, earlier.audiences, botLeague),
  };
}
