import { Int, Resolver } from 'type-graphql';
import { ENTRANTS } from '@/lib/tournament/limits';
import { MAX_OWN_SHOWN } from '@/services/tournaments/lookup';
import { requireSignedIn } from '@/services/users/caller';
import { Arg, Code, FeedOf, OptionalArg } from '../declare';
import { ListSize } from '../guards/list-size';
import { Match } from './match-types';
import { Tournament } from './tournament-types';

@Resolver()
export class TournamentSubscriptionResolver {
  @FeedOf<{ code: string; mine: boolean }>(
    Tournament,
    'A tournament now, and when it changes: at once for a new stage or whatever concerns the caller, and otherwise less often the larger it is.',
    ({ services, caller }, { code, mine }) => services.tournamentFeeds.watch(caller, code, mine),
  )
  tournamentUpdated(
    @Code() _code: string,
    @Arg('mine', Boolean, 'While it runs, sends news of others only every 10 seconds.', {
      defaultValue: false,
    })
    _mine: boolean,
  ): void {}

  @FeedOf(
    [Tournament],
    "Up to 20 open or running tournaments of the caller's clubs, newest first: now, and when one comes, starts or ends.",
    ({ services, caller }) =>
      Promise.resolve(services.tournamentFeeds.watchClubs(requireSignedIn(caller).userId)),
  )
  @ListSize(MAX_OWN_SHOWN)
  clubTournamentsUpdated(): void {}

  @FeedOf<{ code: string; slot?: number | null }>(
    [Match],
    "The matches of a tournament's latest stage now, and as their scores and cheers change, at most twice a second. In an arena, the latest of its first ten entrants.",
    ({ services, caller }, { code, slot }) => services.tournamentFeeds.watchStage(caller, code, slot ?? null),
  )
  @ListSize(ENTRANTS.KNOCKOUT.max / 2)
  stageUpdated(
    @Code() _code: string,
    @OptionalArg('slot', Int, 'Only the match in this slot.') _slot?: number,
  ): void {}
}
