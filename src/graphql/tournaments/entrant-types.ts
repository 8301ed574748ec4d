import { Float, Int, Root } from 'type-graphql';
import type { Profile } from '@/lib/profile';
import type { EntrantView } from '@/services/tournaments/views';
import { Field, OptionalField, Output } from '../declare';
import { connectionOf } from '../paging';
import { User } from '../users/user-types';

@Output('Entrant', 'A user in one tournament.')
export class Entrant {
  @Field(User, 'One whom the host removed is shown as "[removed]", with the id 0.')
  user(@Root() entrant: EntrantView): Promise<Profile> {
    return entrant.loadUser();
  }

  @Field(String, 'What this tournament calls them.')
  name(@Root() entrant: EntrantView): Promise<string> {
    return entrant.loadName();
  }

  @OptionalField(
    Int,
    'Null before the start, for the removed and the late, and in a knockout for those who may yet go further.',
  )
  rank!: number | null;

  @Field(Boolean, 'Whether they have been knocked out, have left or came too late.')
  out!: boolean;

  @Field(Boolean, 'Whether they left, were removed or stayed away twice running.')
  left!: boolean;

  @Field(Boolean, 'Whether the host removed them.')
  removed!: boolean;

  @Field(Boolean, 'Whether they came after entry had closed. They are not in `standings`.')
  late!: boolean;

  @Field(Boolean, 'Whether they are on a break or failed to show up. `takeBreak` ends it.')
  resting!: boolean;

  @Field(Int, 'Wins in a row.')
  run!: number;

  @Field(Int, 'Matches won. Byes do not count, nor do walkovers in an arena.')
  wins!: number;

  @Field(Int, 'Matches drawn, whoever a lot then sent on.')
  draws!: number;

  @Field(Int, 'Matches lost.')
  losses!: number;

  @Field(Float, '1 for a win and 0.5 for a draw. In an arena 2 and 1, and 4 for a win after two in a row.')
  points!: number;

  @Field(Int, 'Matches that they missed or gave up.')
  forfeits!: number;

  @Field(
    Int,
    'Rounds won less rounds lost. A round robin leaves out every match of anyone who forfeited one.',
  )
  netRounds!: number;

  @Field(Int, 'In a knockout, how many cheer for them now.')
  fans!: number;

  @OptionalField(User, 'Once out of a knockout, the player still in whom they follow.')
  cheersFor(@Root() entrant: EntrantView): Promise<Profile> | null {
    return entrant.loadChampion();
  }

  @OptionalField(String, 'What this tournament calls `cheersFor`.')
  cheersForName(@Root() entrant: EntrantView): Promise<string> | null {
    return entrant.loadChampionName();
  }
}

export const EntrantConnection = connectionOf(Entrant, 'EntrantConnection', 'A page of entrants.');
