import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { PauseCause, TournamentFormat, TournamentStatus } from '@/lib/tournament/state';
import { User } from './user';

/** With its entrants and matches, a `TournamentState`. */
@Entity('tournaments')
@Index('tournaments_by_host', ['hostId', 'createdAt'])
@Index('tournaments_by_status', ['status', 'dueAt'], { where: `status IN ('OPEN', 'RUNNING')` })
@Index('tournaments_listed', ['createdAt', 'code'], { where: 'listed' })
@Index('tournaments_by_club', ['clubId', 'createdAt', 'code'], { where: 'club_id IS NOT NULL' })
@Index('tournaments_under_way_by_club', ['clubId'], { where: `status IN ('OPEN', 'RUNNING')` })
export class Tournament {
  @PrimaryColumn('text') code!: string;
  @Column('int') version!: number;
  @Column('text') name!: string;
  @Column('int') @ForeignKey(() => User) hostId!: number;
  /** No foreign key: the tournaments of a deleted club stay, with nobody to see them. */
  @Column('text', { nullable: true }) clubId!: string | null;
  @Column('text') format!: TournamentFormat;
  @Column('smallint', { nullable: true }) scoreLimit!: number | null;
  @Column('smallint', { nullable: true }) totalRounds!: number | null;
  @Column('smallint') roundSeconds!: number;
  @Column('smallint') showUpSeconds!: number;
  @Column('boolean') friendly!: boolean;
  @Column('boolean') listed!: boolean;
  @Column('smallint', { nullable: true }) minutes!: number | null;
  @Column('timestamptz', { nullable: true }) startsAt!: Date | null;
  @Column('text') seed!: string;
  @Column('timestamptz') createdAt!: Date;

  @Column('text') status!: TournamentStatus;
  @Column('smallint') stage!: number;
  @Column('text', { nullable: true }) pauseCause!: PauseCause | null;
  @Column('timestamptz', { nullable: true }) pausedSince!: Date | null;
  @Column('int', { nullable: true }) clockLeftMs!: number | null;
  @Column('timestamptz', { nullable: true }) clockReadAt!: Date | null;
  @Column('timestamptz', { nullable: true }) nextStageAt!: Date | null;
  @Column('boolean') stageRecalled!: boolean;
  @Column('text', { nullable: true }) nextCode!: string | null;
  /** Derived from the rest, so that the sweep can find it by an index. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
}
