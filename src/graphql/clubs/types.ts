import { Args, Ctx, ID, Int, Root } from 'type-graphql';
import type { RankingPeriod } from '@/lib/calendar';
import { CLUB_GAMES_SHOWN, LATEST_GAMES_SHOWN, PAST_MONTHS_SHOWN } from '@/lib/club/rules';
import type { GameView } from '@/lib/game/view';
import type { ClubRow as ClubRowView, Member as Membership } from '@/services/clubs/lookup';
import type { Page } from '@/services/paging';
import type { TournamentView } from '@/services/tournaments/views';
import type { Context } from '../context';
import { Arg, Field, OptionalArg, OptionalField, Output } from '../declare';
import { Game } from '../games/game-types';
import { ListSize } from '../guards/list-size';
import { connectionOf, PageArgs } from '../paging';
import { RankingPeriodEnum } from '../rankings/types';
import { TournamentConnection } from '../tournaments/tournament-types';
import { GameRecord, User } from '../users/user-types';

@Output('Member', 'A user in one club.')
class Member {
  @Field(User, 'Who they are on the site.')
  user!: User;

  @Field(String, 'What this club calls them.')
  name!: string;

  @Field(Boolean, 'Whether they can manage the club.')
  isOwner!: boolean;
}

@Output('ClubRow', "A member's place in a club's table, with their record in the games that it counts.")
class ClubRow extends GameRecord {
  @Field(Int, 'Equals on points share a rank.')
  rank!: number;

  @Field(Member, 'Whose place it is.')
  member!: Member;

  @Field(Int, 'Two for a win and one for a draw.')
  points!: number;

  @OptionalField(String, 'In `pastWinners`, the first day of the month, such as 2030-01-01.')
  month!: string | null;
}

@Output('ClubChat', 'Where a club posts. The URL is a secret, and is never given back.')
class ClubChat {
  @Field(String, "The URL's host.")
  host!: string;

  @OptionalField(String, 'Such as `404 no_service`. Null once a post gets through.')
  lastFailure!: string | null;

  @OptionalField(Date, 'When that was.')
  failedAt!: Date | null;

  @Field(Boolean, 'Whether the URL was refused for good. `setClubChat` starts it again.')
  stopped!: boolean;
}

const MemberConnection = connectionOf(Member, 'MemberConnection', 'A page of members, by name.');
const ClubRowConnection = connectionOf(ClubRow, 'ClubRowConnection', "A page of a club's table, best first.");

@Output('Club', 'A club, as one of its members sees it.')
export class Club {
  @Field(ID, 'Stays the same for good. It lets nobody in.')
  id(@Root() { club }: Membership): string {
    return club.id;
  }

  @Field(String, 'Any printable text.', { name: 'name' })
  clubName(@Root() { club }: Membership): string {
    return club.name;
  }

  @Field(String, 'The invitation. Whoever has it can join.')
  code(@Root() { club }: Membership): string {
    return club.code;
  }

  @Field(String, 'The IANA name of the zone at whose midnight its days turn.')
  timeZone(@Root() { club }: Membership): string {
    return club.timeZone;
  }

  @Field(Member, 'The caller.')
  me(@Root() me: Membership): Membership {
    return me;
  }

  @Field(Int, 'Up to 500.')
  memberCount(@Root() me: Membership, @Ctx() { services }: Context): Promise<number> {
    return services.clubLookup.countMembers(me);
  }

  @Field(MemberConnection, 'Its members.')
  members(
    @Root() me: Membership,
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('hereNow', Boolean, 'Only those who are `online`.', { defaultValue: false })
    hereNow: boolean,
  ): Promise<Page<Membership>> {
    return services.clubLookup.members(me, page, hereNow);
  }

  @Field(
    ClubRowConnection,
    'The members who have played in the period. Only the first three games of a day between the same two count.',
  )
  table(
    @Root() me: Membership,
    @Ctx() { services }: Context,
    @Arg('period', RankingPeriodEnum, "In the club's time zone.", { defaultValue: 'THIS_MONTH' })
    period: RankingPeriod,
    @Arg('previous', Boolean, 'The period before.', { defaultValue: false })
    previous: boolean,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ClubRowView>> {
    return services.clubLookup.table(me, { ...page, period, previous });
  }

  @Field([ClubRow], 'The top row of each of the last twelve months, newest first.')
  @ListSize(PAST_MONTHS_SHOWN)
  pastWinners(@Root() me: Membership, @Ctx() { services }: Context): Promise<ClubRowView[]> {
    return services.clubLookup.pastWinners(me);
  }

  @Field([Game], 'Up to 20 of its games that are waiting or being played, newest first.')
  @ListSize(CLUB_GAMES_SHOWN)
  unfinishedGames(@Root() me: Membership, @Ctx() { services }: Context): Promise<GameView[]> {
    return services.clubLookup.unfinishedGames(me);
  }

  @Field([Game], 'Its last 10 results, newest first. `finishedGames` has them all.')
  @ListSize(LATEST_GAMES_SHOWN)
  latestGames(@Root() me: Membership, @Ctx() { services }: Context): Promise<GameView[]> {
    return services.clubLookup.latestGames(me);
  }

  @Field(TournamentConnection, 'Its tournaments, newest first, but for cancelled ones.')
  tournaments(
    @Root() { clubId, userId }: Membership,
    @Ctx() { services }: Context,
    @OptionalArg('finished', Boolean, 'Only the finished, or only the open and running.')
    finished: boolean | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<TournamentView>> {
    return services.tournamentLookup.list(userId, { clubId }, { ...page, finished });
  }

  @Field(Boolean, 'Whether its league takes new bots and versions.')
  botEntriesOpen(@Root() me: Membership, @Ctx() { services }: Context): Promise<boolean> {
    return services.botLookup.takesEntries(me);
  }

  @OptionalField(ClubChat, 'Null if it has none, and for all but its owners.')
  chat(@Root() me: Membership, @Ctx() { services }: Context): Promise<ClubChat | null> {
    return services.clubLookup.chat(me);
  }
}

@Output('ClubInvitation', "What a club's code tells its holder before they join.")
export class ClubInvitation {
  @Field(String, "The club's name.")
  clubName!: string;

  @Field(Int, 'How many are in it.')
  memberCount!: number;

  @OptionalField(ID, "The club's id, if the caller is a member already.")
  clubId!: string | null;
}
