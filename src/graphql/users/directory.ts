import { Args, Ctx, Float, ID, Resolver, Root } from 'type-graphql';
import { type Profile, weaponRecords } from '@/lib/profile';
import { winRatio } from '@/lib/ranking';
import { RATING_HISTORY_LENGTH } from '@/lib/rating';
import type { Page } from '@/services/paging';
import type { Context } from '../context';
import {
  Arg,
  FeedOf,
  FieldResolver,
  Name,
  OptionalFieldResolver,
  OptionalQuery,
  Query,
  Text,
} from '../declare';
import { ListSize } from '../guards/list-size';
import { PageArgs } from '../paging';
import { type UserStats, UserStatsConnection } from '../rankings/types';
import { HeadToHead, Rating, RatingPoint, User, WeaponRecord } from './user-types';

@Resolver(() => User)
export class UserResolver {
  @OptionalQuery(User, 'One user. NOT_FOUND if nobody has the name.')
  user(@Ctx() { services }: Context, @Name name: string): Promise<Profile> {
    return services.directory.byName(name);
  }

  @OptionalQuery(User, 'One user, even if renamed or deleted. NOT_FOUND for an unknown id.')
  userById(@Ctx() { services }: Context, @Arg('id', ID, "The user's `id`.") id: string): Promise<Profile> {
    return services.directory.byId(id);
  }

  @Query(String, 'A name that is free just now: the given one with a number after it.')
  freeName(
    @Ctx() { services }: Context,
    @Text('name', 'Follows the same rules as at sign-up.') name: string,
  ): Promise<string> {
    return services.directory.freeNameLike(name);
  }

  @Query(UserStatsConnection, 'The totals of every user, by name.')
  async userStats(
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<UserStats>> {
    const { nodes, pageInfo } = await services.directory.everyone(page);
    return { nodes: nodes.map((user) => ({ ...user, user, winRatio: winRatio(user) })), pageInfo };
  }

  @FieldResolver(Float, 'The share of decided games that they won; 0 if there are none.')
  winRatio(@Root() user: Profile): number {
    return winRatio(user);
  }

  @FieldResolver(Boolean, 'Whether the account is gone, leaving only its games.')
  deleted(@Root() user: Profile): boolean {
    return user.deletedAt !== null;
  }

  @FieldResolver(Boolean, 'Whether this is one of `houseBots`.')
  isHouse(@Root() user: Profile): boolean {
    return user.kind === 'HOUSE';
  }

  @FieldResolver(Boolean, 'Whether this is a `hostedBot`.')
  isHosted(@Root() user: Profile): boolean {
    return user.kind === 'HOSTED';
  }

  @FieldResolver(Rating, 'Their strength, allowing for whom they played.')
  rating(@Ctx() { services }: Context, @Root() user: Profile): Rating {
    return {
      value: Math.round(user.rating),
      deviation: services.directory.deviationOf(user),
      settled: user.settled,
    };
  }

  @FieldResolver([RatingPoint], 'Their rating after each of their last 100 rated games, oldest first.')
  @ListSize(RATING_HISTORY_LENGTH)
  ratingHistory(@Ctx() { loaders }: Context, @Root() user: Profile): Promise<RatingPoint[]> {
    return loaders().ratingHistory.load(user.id);
  }

  @FieldResolver([WeaponRecord], 'Rock, paper and scissors: how often and how well they throw each.')
  @ListSize(3)
  weapons(@Root() user: Profile): WeaponRecord[] {
    return weaponRecords(user);
  }

  @FieldResolver(Boolean, 'Whether they have a WebSocket or an event stream open.')
  online(@Ctx() { loaders }: Context, @Root() user: Profile): Promise<boolean> {
    return loaders().online.load(user.id);
  }

  @OptionalFieldResolver(HeadToHead, 'Null when signed out, and for the caller themselves.')
  headToHead(@Ctx() { loaders, viewerId }: Context, @Root() user: Profile): Promise<HeadToHead> | null {
    return viewerId === null || viewerId === user.id ? null : loaders().headToHead.load(user.id);
  }

  @FeedOf<{ name: string }>(
    Boolean,
    'Whether a user has a WebSocket or an event stream open: now, and when that changes.',
    async ({ services }, { name }) => services.presence.watch((await services.directory.byName(name)).id),
  )
  onlineUpdated(@Name _name: string): void {}
}
