import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Entrant as EntrantState, Score } from '@/lib/tournament/state';
import { Tournament } from './tournament';
import { User } from './user';

@Entity('entrants')
@Index('entrants_by_user', ['userId'])
export class Entrant implements Omit<EntrantState, 'isServerPlayer'> {
  @PrimaryColumn('text') @ForeignKey(() => Tournament) tournamentCode!: string;
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('int') position!: number;
  @Column('text') status!: EntrantState['status'];
  @Column('jsonb') score!: Score;
  @Column('boolean') resting!: boolean;
  @Column('timestamptz', { nullable: true }) freeAt!: Date | null;
  @Column('int', { nullable: true }) fanOf!: number | null;
}
