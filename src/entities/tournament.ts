import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import type { TournamentFormat, TournamentStatus } from '@/lib/tournament/state';
import { User } from './user';

/** With its entrants and matches, a `TournamentState`. */
@Entity('tournaments')
export class Tournament {
  @PrimaryColumn('text') code!: string;
  @Column('int') version!: number;
  @Column('text') name!: string;
  @Column('int') hostId!: number;
  @Column('text') format!: TournamentFormat;
  @Column('smallint', { nullable: true }) scoreLimit!: number | null;
  @Column('smallint', { nullable: true }) totalRounds!: number | null;
  @Column('smallint') roundSeconds!: number;
  @Column('smallint') showUpSeconds!: number;
  @Column('boolean') friendly!: boolean;
  @Column('text') seed!: string;
  @Column('text') status!: TournamentStatus;
  @Column('smallint') stage!: number;
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  @Column('text', { nullable: true }) nextCode!: string | null;
  @Column('timestamptz') createdAt!: Date;

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'host_id' }) host?: User;
}
