import { Args, ArgsType, Ctx, ID, Int, Resolver } from 'type-graphql';
import { LIST_LENGTH } from '@/services/operator/overview';
import type { Page } from '@/services/paging';
import type { TournamentView } from '@/services/tournaments/views';
import { requireOperator } from '@/services/users/caller';
import type { Context } from '../context';
import { Field, FieldResolver, OptionalField, OptionalQuery, OptionalText, Query } from '../declare';
import { ListSize } from '../guards/list-size';
import { PageArgs } from '../paging';
import { Tournament } from '../tournaments/tournament-types';
import { User } from '../users/user-types';
import {
  Admin,
  type AdminAction,
  AdminActionConnection,
  type AdminClub,
  AdminClubConnection,
  Farming,
  Policy,
  StuckMail,
} from './types';

@ArgsType()
class UsersArgs {
  @Field(Int, 'How many, from 1 to 100.', { defaultValue: LIST_LENGTH })
  first!: number;

  @OptionalField(ID, 'The `id` of the last user of the page before.')
  after?: string | null;
}

@Resolver(() => Admin)
export class OverviewResolver {
  @OptionalQuery(Admin, 'The state of the site. Without ADMIN_TOKEN it is null, with an error.')
  admin(@Ctx() { caller }: Context): Admin {
    requireOperator(caller);
    return {};
  }

  @Query(Boolean, 'Whether this server has an ADMIN_TOKEN.')
  adminEnabled(@Ctx() { services }: Context): boolean {
    return services.site.adminEnabled;
  }

  @Query(Boolean, 'Whether the site takes new players just now.')
  async signUpsOpen(@Ctx() { services }: Context): Promise<boolean> {
    return (await services.overview.policy()).signUpsOpen;
  }

  @FieldResolver(Int, 'Users with a WebSocket or an event stream open.')
  playersOnline(@Ctx() { services }: Context): Promise<number> {
    return services.overview.playersOnline();
  }

  @FieldResolver(Int, 'Sign-ups in the last 24 hours.')
  signUpsInADay(@Ctx() { services }: Context): Promise<number> {
    return services.overview.signUpsInADay();
  }

  @FieldResolver(Policy, 'See `adminSetPolicy`.')
  policy(@Ctx() { services }: Context): Promise<Policy> {
    return services.overview.policy();
  }

  @FieldResolver([User], 'Users by the start of their name, or else the newest.')
  users(
    @Ctx() { services }: Context,
    @Args(() => UsersArgs) page: UsersArgs,
    @OptionalText('prefix', 'In any letter case, with or without accents.') prefix?: string | null,
  ): Promise<User[]> {
    return services.overview.users(prefix ?? '', page);
  }

  @FieldResolver([User], 'Suspended users, the newest first.')
  suspendedUsers(@Ctx() { services }: Context, @Args(() => UsersArgs) page: UsersArgs): Promise<User[]> {
    return services.overview.newestUsers(page, { suspended: true });
  }

  @FieldResolver([StuckMail], 'Mail that has failed and will be tried again, oldest first.')
  @ListSize(LIST_LENGTH)
  stuckMail(@Ctx() { services }: Context): Promise<StuckMail[]> {
    return services.overview.stuckMail();
  }

  @FieldResolver([Farming], 'Likely farming among the latest 20,000 results, worst first.')
  @ListSize(LIST_LENGTH)
  farming(@Ctx() { services }: Context): Promise<Farming[]> {
    return services.overview.farming();
  }

  @FieldResolver([Tournament], 'Open and running tournaments, newest first.')
  @ListSize(LIST_LENGTH)
  tournaments(@Ctx() { services }: Context): Promise<TournamentView[]> {
    return services.overview.tournaments();
  }

  @FieldResolver(AdminActionConnection, 'All that the operator has done.')
  log(@Ctx() { services }: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<AdminAction>> {
    return services.overview.log(page);
  }

  @FieldResolver(AdminClubConnection, 'Every club.')
  clubs(@Ctx() { services }: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<AdminClub>> {
    return services.overview.clubs(page);
  }
}
