import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Pair } from '@/lib/seats';
import type {
  Entrant as EntrantState,
  Forfeit,
  Match as MatchState,
  MatchOutcome,
  PauseCause,
  Score,
  TournamentFormat,
  TournamentStatus,
} from '@/lib/tournament/state';
import { Game } from './game';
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

/** It keeps its own copy of the result, so a bracket stays as it was when a game is voided. */
@Entity('matches')
@Index('matches_in_use', ['tournamentCode', 'stage', 'slot'], { where: 'NOT archived' })
export class Match implements MatchState {
  @PrimaryColumn('text') @ForeignKey(() => Tournament) tournamentCode!: string;
  @PrimaryColumn('int') stage!: number;
  @PrimaryColumn('int') slot!: number;
  @Column('int') @ForeignKey(() => User) firstId!: number;
  @Column('int', { nullable: true }) @ForeignKey(() => User) secondId!: number | null;
  @Column('text', { nullable: true }) @ForeignKey(() => Game) gameId!: string | null;
  @Column('text', { nullable: true }) outcome!: MatchOutcome | null;
  @Column('int', { nullable: true }) @ForeignKey(() => User) winnerId!: number | null;
  @Column('int', { array: true, nullable: true }) scores!: Pair<number> | null;
  @Column('text', { array: true }) forfeits!: Pair<Forfeit | null>;
  /** The rules no longer need it, so it is not loaded with its tournament. */
  @Column('boolean', { default: false }) archived!: boolean;
}
