import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import type { Entrant as EntrantState } from '@/lib/tournament/state';
import { Tournament } from './tournament';
import { User } from './user';

@Entity('entrants')
export class Entrant implements EntrantState {
  @PrimaryColumn('text') tournamentCode!: string;
  @PrimaryColumn('int') userId!: number;
  @Column('int') position!: number;
  @Column('text') status!: EntrantState['status'];

  @ManyToOne(() => Tournament, { nullable: false })
  @JoinColumn({ name: 'tournament_code' })
  tournament?: Tournament;
  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'user_id' }) user?: User;
}
