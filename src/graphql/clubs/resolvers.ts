import { Ctx, ID, Resolver, Root } from 'type-graphql';
import { MAX_CLUBS } from '@/lib/club/rules';
import type { Invitation, Member } from '@/services/clubs/lookup';
import type { TournamentView } from '@/services/tournaments/views';
import { requirePlayer, requireSignedIn } from '@/services/users/caller';
import type { Context } from '../context';
import {
  Arg,
  ClubId,
  FeedOf,
  FieldResolver,
  Mutation,
  OptionalFieldResolver,
  OptionalQuery,
  OptionalText,
  Query,
  Text,
} from '../declare';
import { ListSize } from '../guards/list-size';
import { Tournament } from '../tournaments/tournament-types';
import { Viewer } from '../users/account-types';
import { Club, ClubInvitation } from './types';

const ClubCode = Text('code', "A club's code, in any letter case, with any spaces or hyphens.");
const UserId = Arg('userId', ID, "A member's `user.id`.");
const Id = Arg('id', ID, 'Which club.');

@Resolver(() => Viewer)
export class ClubResolver {
  @OptionalQuery(Club, 'One club. NOT_FOUND unless the caller is a member.')
  club(@Ctx() { services, viewerId }: Context, @Id id: string): Promise<Member> {
    return services.audiences.requireMember(id, viewerId);
  }

  @OptionalQuery(ClubInvitation, 'What a code invites to. NOT_FOUND for an unknown one.')
  clubInvitation(@Ctx() { services, caller }: Context, @ClubCode code: string): Promise<Invitation> {
    return services.clubLookup.invitation(caller, code);
  }

  @Query([String], 'The hosts that `setClubChat` takes. Empty if this site posts to none.')
  chatHosts(@Ctx() { services }: Context): readonly string[] {
    return services.site.chatHosts;
  }

  @FieldResolver([Club], "The caller's clubs, in the order of joining.")
  @ListSize(MAX_CLUBS)
  clubs(@Ctx() { services, caller }: Context): Promise<Member[]> {
    return services.clubLookup.of(requireSignedIn(caller).userId);
  }

  @FeedOf<{ id: string }>(
    Club,
    'A club now, then at most once a second as it changes. It fails once the caller is no member.',
    ({ services, viewerId }, { id }) => services.clubLookup.watch(viewerId, id),
  )
  clubUpdated(@Id _id: string): void {}

  @Mutation(Club, 'Makes a club, with the caller as its owner.')
  newClub(
    @Ctx() { services, caller }: Context,
    @Text('name', 'Any printable text, up to 60 characters.') name: string,
    @OptionalText('timeZone', "Such as Europe/Berlin. Without it, the site's.") timeZone?: string | null,
    @OptionalText('memberName', "The caller's name in it. Without it, their name on the site.")
    memberName?: string | null,
  ): Promise<Member> {
    return services.clubs.create(requirePlayer(caller), name, timeZone, memberName);
  }

  @Mutation(Club, 'Joins a club. Doing so twice is harmless.')
  joinClub(
    @Ctx() { services, caller }: Context,
    @ClubCode code: string,
    @OptionalText('name', "The caller's name in it. Without it, their name on the site.")
    name?: string | null,
  ): Promise<Member> {
    return services.clubs.join(requirePlayer(caller), code, name);
  }

  @Mutation(Boolean, 'Leaves a club and its unfinished games. The last to leave deletes it.')
  async leaveClub(@Ctx() { services, caller }: Context, @ClubId club: string): Promise<boolean> {
    await services.clubs.leave(requireSignedIn(caller).userId, club);
    return true;
  }

  @Mutation(Club, 'Renames a club. For an owner.')
  renameClub(
    @Ctx() { services, caller }: Context,
    @ClubId club: string,
    @Text('name', 'As for `newClub`.') name: string,
  ): Promise<Member> {
    return services.clubs.rename(requirePlayer(caller).userId, club, name);
  }

  @Mutation(Club, 'Changes what the club calls a member, in its games too. For an owner.')
  renameMember(
    @Ctx() { services, caller }: Context,
    @ClubId club: string,
    @UserId userId: string,
    @Text('name', 'Follows the same rules as at sign-up.') name: string,
  ): Promise<Member> {
    return services.clubs.renameMember(requirePlayer(caller).userId, club, userId, name);
  }

  @Mutation(Club, 'Removes a member, who cannot come back until the code is replaced. For an owner.')
  removeMember(
    @Ctx() { services, caller }: Context,
    @ClubId club: string,
    @UserId userId: string,
  ): Promise<Member> {
    return services.clubs.removeMember(requirePlayer(caller).userId, club, userId);
  }

  @Mutation(Club, 'Makes another member an owner too. For an owner.')
  makeClubOwner(
    @Ctx() { services, caller }: Context,
    @ClubId club: string,
    @UserId userId: string,
  ): Promise<Member> {
    return services.clubs.makeOwner(requirePlayer(caller).userId, club, userId);
  }

  @Mutation(Club, 'Makes a new invitation, and ends the old one. For an owner.')
  replaceClubCode(@Ctx() { services, caller }: Context, @ClubId club: string): Promise<Member> {
    return services.clubs.replaceCode(requirePlayer(caller).userId, club);
  }

  @Mutation(Club, "Posts a club's news to a group chat from now on, in the caller's language. For an owner.")
  setClubChat(
    @Ctx() { services, caller }: Context,
    @ClubId club: string,
    @OptionalText('url', 'An incoming webhook on one of `chatHosts`. Without it, the posts stop.')
    url?: string | null,
  ): Promise<Member> {
    return services.clubs.setChat(requirePlayer(caller), club, url);
  }

  @Mutation(Boolean, 'Deletes a club for good, with its table. For an owner.')
  async deleteClub(@Ctx() { services, caller }: Context, @ClubId club: string): Promise<boolean> {
    await services.clubs.delete(requirePlayer(caller).userId, club);
    return true;
  }
}

@Resolver(() => Tournament)
export class ClubTournamentResolver {
  @OptionalFieldResolver(Club, 'The club in which it is held, if any.')
  club(
    @Ctx() { services, viewerId }: Context,
    @Root() { clubId }: TournamentView,
  ): Promise<Member | null> | null {
    return clubId === null ? null : services.audiences.memberOf(clubId, viewerId);
  }
}
