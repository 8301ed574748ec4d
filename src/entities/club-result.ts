import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Club } from './club';
import { Game } from './game';
import { User } from './user';

/** A finished game between two members, the one with the lower id first. */
@Entity('club_results')
@Index('club_results_by_day', ['clubId', 'day'])
export class ClubResult {
  @PrimaryColumn('text') @ForeignKey(() => Game) gameId!: string;
  @Column('text') @ForeignKey(() => Club, { onDelete: 'CASCADE' }) clubId!: string;
  /** The order of finishing. */
  @Column({ type: 'bigint', insert: false, update: false }) position!: string;
  /** In the club's time zone. */
  @Column('date') day!: string;
  @Column('int') @ForeignKey(() => User) lowId!: number;
  @Column('int') @ForeignKey(() => User) highId!: number;
  @Column('int', { nullable: true }) @ForeignKey(() => User) winnerId!: number | null;
}
