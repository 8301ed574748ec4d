import { Arg, Args, Ctx, Field, FieldResolver, ID, Int, Mutation, Resolver } from 'type-graphql';
import { OWNERS_SHOWN } from '@/lib/club/rules';
import type { Page } from '@/services/paging';
import { requireOperator } from '@/services/users/caller';
import type { Context } from '../context';
import { Output } from '../declare';
import { ListSize } from '../guards/list-size';
import { connectionOf, PageArgs } from '../paging';
import { User } from '../users/user-types';
import { Admin } from './types';

@Output('AdminClub', 'What the operator sees of a club.')
class AdminClub {
  @Field(() => ID, { description: 'For `adminCloseClub`.' })
  id!: string;

  @Field(() => String, { description: 'Any printable text.' })
  name!: string;

  @Field(() => Int, { description: 'How many are in it.' })
  memberCount!: number;

  @Field(() => [User], { description: 'Up to five, in the order of joining.' })
  @ListSize(OWNERS_SHOWN)
  owners!: User[];

  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;
}

const AdminClubConnection = connectionOf(AdminClub, 'AdminClubConnection', 'A page of clubs, newest first.');

@Resolver(() => Admin)
export class AdminClubResolver {
  @FieldResolver(() => AdminClubConnection, { description: 'Every club.' })
  clubs(@Ctx() { services }: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<AdminClub>> {
    return services.overview.clubs(page);
  }

  @Mutation(() => Boolean, { description: 'Deletes a club, as its owner could. Needs ADMIN_TOKEN.' })
  async adminCloseClub(
    @Ctx() { services, caller }: Context,
    @Arg('club', () => ID, { description: "The club's id, or its code." }) club: string,
  ): Promise<boolean> {
    requireOperator(caller);
    await services.operator.closeClub(club);
    return true;
  }
}
