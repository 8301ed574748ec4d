import { Args, Ctx, FieldResolver, Int, Query, Resolver } from 'type-graphql';
import type { OperatorAction } from '@/services/operator/log';
import { LIST_LENGTH } from '@/services/operator/overview';
import type { Page } from '@/services/paging';
import type { TournamentView } from '@/services/tournaments/views';
import { requireOperator } from '@/services/users/caller';
import type { Context } from '../context';
import { OptionalText } from '../declare';
import { ListSize } from '../guards/list-size';
import { PageArgs } from '../paging';
import { Tournament } from '../tournaments/tournament-types';
import { User } from '../users/user-types';
import { Admin, AdminActionConnection, Farming, Policy, StuckMail } from './types';

@Resolver(() => Admin)
export class OverviewResolver {
  @Query(() => Admin, { nullable: true, description: 'The state of the site. Needs ADMIN_TOKEN.' })
  admin(@Ctx() { caller }: Context): Admin {
    requireOperator(caller);
    return {};
  }

  @Query(() => Boolean, { description: 'Whether this server has an ADMIN_TOKEN.' })
  adminEnabled(@Ctx() { services }: Context): boolean {
    return services.overview.enabled;
  }

  @Query(() => Boolean, { description: 'Whether the site takes new players just now.' })
  async signUpsOpen(@Ctx() { services }: Context): Promise<boolean> {
    return (await services.policies.read()).signUpsOpen;
  }

  @FieldResolver(() => Int, { description: 'Users with an open socket.' })
  playersOnline(@Ctx() { services }: Context): Promise<number> {
    return services.overview.playersOnline();
  }

  @FieldResolver(() => Int, { description: 'Sign-ups in the last 24 hours.' })
  signUpsInADay(@Ctx() { services }: Context): Promise<number> {
    return services.overview.signUpsInADay();
  }

  @FieldResolver(() => Policy, { description: 'See `adminSetPolicy`.' })
  policy(@Ctx() { services }: Context): Promise<Policy> {
    return services.policies.read();
  }

  @FieldResolver(() => [User], { description: 'Users by the start of their name, or else the newest.' })
  @ListSize(LIST_LENGTH)
  users(
    @Ctx() { services }: Context,
    @OptionalText('prefix', 'In any letter case, with or without accents.') prefix?: string | null,
  ): Promise<User[]> {
    return services.overview.users(prefix ?? '');
  }

  @FieldResolver(() => [User], { description: 'Suspended users, the newest first.' })
  @ListSize(LIST_LENGTH)
  suspendedUsers(@Ctx() { services }: Context): Promise<User[]> {
    return services.overview.suspendedUsers();
  }

  @FieldResolver(() => [StuckMail], {
    description: 'Mail that has failed and will be tried again, oldest first.',
  })
  @ListSize(LIST_LENGTH)
  stuckMail(@Ctx() { services }: Context): Promise<StuckMail[]> {
    return services.overview.stuckMail();
  }

  @FieldResolver(() => [Farming], {
    description: 'Likely farming among the latest 20,000 results, worst first.',
  })
  @ListSize(LIST_LENGTH)
  farming(@Ctx() { services }: Context): Promise<Farming[]> {
    return services.overview.farming();
  }

  @FieldResolver(() => [Tournament], { description: 'Open and running tournaments, newest first.' })
  @ListSize(LIST_LENGTH)
  tournaments(@Ctx() { services }: Context): Promise<TournamentView[]> {
    return services.overview.tournaments();
  }

  @FieldResolver(() => AdminActionConnection, { description: 'All that the operator has done.' })
  log(@Ctx() { services }: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<OperatorAction>> {
    return services.operatorLog.page(page);
  }
}
