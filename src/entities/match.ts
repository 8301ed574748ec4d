import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Pair } from '@/lib/seats';
import type { Forfeit, Match as MatchState, MatchOutcome } from '@/lib/tournament/state';
import { Game } from './game';
import { Tournament } from './tournament';
import { User } from './user';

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
