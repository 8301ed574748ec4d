import { Field, Float, Int, Root } from 'type-graphql';
import type { Profile } from '@/lib/profile';
import type { EntrantView } from '@/services/tournaments/views';
import { Output } from '../declare';
import { connectionOf } from '../paging';
import { User } from '../users/user-types';

@Output('Entrant', 'A user in one tournament.')
export class Entrant {
  @Field(() => User, { description: 'One whom the host removed is shown as "[removed]", with the id 0.' })
  user(@Root() entrant: EntrantView): Promise<Profile> {
    return entrant.loadUser();
  }

  @Field(() => Int, {
    nullable: true,
    description: 'Null before the start, and in a knockout for those who may yet go further.',
  })
  rank!: number | null;

  @Field(() => Boolean, { description: 'Whether they have been knocked out, or have left.' })
  out!: boolean;

  @Field(() => Boolean, { description: 'Whether they left, were removed or stayed away twice running.' })
  left!: boolean;

  @Field(() => Int, { description: 'Matches won, walkovers included and byes not.' })
  wins!: number;

  @Field(() => Int, { description: 'Matches drawn, whoever a lot then sent on.' })
  draws!: number;

  @Field(() => Int, { description: 'Matches lost.' })
  losses!: number;

  @Field(() => Float, { description: 'One for a win and a half for a draw.' })
  points!: number;

  @Field(() => Int, { description: 'Matches that they missed or gave up.' })
  forfeits!: number;

  @Field(() => Int, { description: 'Rounds won less rounds lost.' })
  netRounds!: number;

  @Field(() => Int, { description: 'In a knockout, how many cheer for them now.' })
  fans!: number;

  @Field(() => User, { nullable: true, description: 'Once out of a knockout, who carries their hopes now.' })
  cheersFor(@Root() entrant: EntrantView): Promise<Profile> | null {
    return entrant.loadChampion();
  }
}

export const EntrantConnection = connectionOf(Entrant, 'EntrantConnection', 'A page of entrants.');
