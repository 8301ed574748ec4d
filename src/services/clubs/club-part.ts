import type { Member } from '@/entities/clubs';

/** What another subject keeps in a club, such as its tournaments. Each step may be run again. */
export interface ClubPart {
  /** Takes a departing member out of whatever is under way. */
  withdraw?(clubId: string, userId: number): Promise<void>;
  /** Follows a change of a member's name. */
  rename?(member: Pick<Member, 'clubId' | 'userId' | 'name'>): Promise<void>;
  /** Runs before the club is deleted. */
  close?(clubId: string): Promise<void>;
}
