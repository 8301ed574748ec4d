import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import type { Pair } from '@/lib/seats';
import type { Forfeit, Match as MatchState, MatchOutcome } from '@/lib/tournament/state';
import { Game } from './game';
import { Tournament } from './tournament';
import { User } from './user';

/** It keeps its own copy of the result, so a bracket stays as it was when a game is voided. */
@Entity('matches')
export class Match implements MatchState {
  @PrimaryColumn('text') tournamentCode!: string;
  @PrimaryColumn('smallint') stage!: number;
  @PrimaryColumn('smallint') slot!: number;
  @Column('int') firstId!: number;
  @Column('int', { nullable: true }) secondId!: number | null;
  @Column('text', { nullable: true }) gameId!: string | null;
  @Column('text', { nullable: true }) outcome!: MatchOutcome | null;
  @Column('int', { nullable: true }) winnerId!: number | null;
  @Column('int', { array: true, nullable: true }) scores!: Pair<number> | null;
  @Column('text', { array: true }) forfeits!: Pair<Forfeit | null>;

  @ManyToOne(() => Tournament, { nullable: false })
  @JoinColumn({ name: 'tournament_code' })
  tournament?: Tournament;
  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'first_id' }) first?: User;
  @ManyToOne(() => User) @JoinColumn({ name: 'second_id' }) second?: User | null;
  @ManyToOne(() => User) @JoinColumn({ name: 'winner_id' }) winner?: User | null;
  @ManyToOne(() => Game) @JoinColumn({ name: 'game_id' }) game?: Game | null;
}
