import { Args, Ctx, ID, Resolver } from 'type-graphql';
import { MAX_BOTS } from '@/lib/bots/limits';
import type { BotView } from '@/services/bots/lookup';
import type { Member } from '@/services/clubs/lookup';
import type { Page } from '@/services/paging';
import type { TournamentView } from '@/services/tournaments/views';
import { requirePlayer, requireSignedIn } from '@/services/users/caller';
import { Club } from '../clubs/types';
import type { Context } from '../context';
import {
  Arg,
  ClubId,
  Code,
  FieldResolver,
  Mutation,
  OptionalArg,
  OptionalQuery,
  Query,
  Text,
} from '../declare';
import { ListSize } from '../guards/list-size';
import { PageArgs } from '../paging';
import { Tournament } from '../tournaments/tournament-types';
import { Viewer } from '../users/account-types';
import { HostedBot, HostedBotConnection } from './types';

const BotName = Text('name', "The bot's name, in any letter case.");

@Resolver(() => Viewer)
export class BotResolver {
  @OptionalQuery(HostedBot, "One hosted bot. A club's bot is NOT_FOUND to anyone but its members.")
  hostedBot(@Ctx() { services, viewerId }: Context, @BotName name: string): Promise<BotView> {
    return services.botLookup.byName(viewerId, name);
  }

  @Query(HostedBotConnection, 'The table of hosted bots.')
  botLeague(
    @Ctx() { services, viewerId }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @OptionalArg('club', ID, "A club's league, in place of the site's.") club?: string | null,
  ): Promise<Page<BotView>> {
    return services.botLookup.league(viewerId, club, page);
  }

  @Query(Boolean, 'Whether this site runs bots. The operator can turn that off.')
  botHosting(@Ctx() { services }: Context): Promise<boolean> {
    return services.botLookup.isHosting();
  }

  @FieldResolver([HostedBot], "The caller's hosted bots, oldest first.")
  @ListSize(MAX_BOTS)
  bots(@Ctx() { services, caller }: Context): Promise<BotView[]> {
    return services.botLookup.by(requireSignedIn(caller).userId);
  }

  @Mutation(
    HostedBot,
    "A new bot, or the next version of the caller's own. A failed trial is BAD_USER_INPUT, with `round` and `line` in its extensions.",
  )
  async publishBot(
    @Ctx() { services, caller, viewerId }: Context,
    @Text('name', "A player's name that is free, or that of one of the caller's bots.") name: string,
    @Text('source', 'Up to 50 kB of JavaScript that defines `choose(history)`.') source: string,
    @Arg('open', Boolean, 'Lets others read the source.', { defaultValue: false })
    open: boolean,
    @OptionalArg(
      'club',
      ID,
      "The club whose league it joins. Without it, a bot stays in its league or joins the site's.",
    )
    club?: string | null,
  ): Promise<BotView> {
    await services.publishing.publish(requirePlayer(caller), { name, source, open, club });
    return services.botLookup.byName(viewerId, name);
  }

  @Mutation(Boolean, "Deletes one of the caller's bots, with its source and results.")
  async deleteBot(@Ctx() { services, caller }: Context, @BotName name: string): Promise<boolean> {
    await services.bots.delete(requireSignedIn(caller).userId, name);
    return true;
  }

  @Mutation(Tournament, "Enters one of the caller's bots in a tournament.")
  enterBot(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @BotName name: string,
  ): Promise<TournamentView> {
    return services.bots.enter(caller, code, name);
  }

  @Mutation(Tournament, "Takes one of the caller's bots out of a tournament.")
  withdrawBot(
    @Ctx() { services, caller }: Context,
    @Code() code: string,
    @BotName name: string,
  ): Promise<TournamentView> {
    return services.bots.withdraw(caller, code, name);
  }

  @Mutation(Club, "Opens or closes a club's league to new bots and versions. For owners.")
  setBotEntries(
    @Ctx() { services, caller }: Context,
    @ClubId club: string,
    @Arg('open', Boolean, 'False closes it.') open: boolean,
  ): Promise<Member> {
    return services.bots.setEntries(requirePlayer(caller).userId, club, open);
  }
}
