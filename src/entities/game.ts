import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import type { EndReason, Fixture, GameFormat, GameStatus } from '@/lib/game/state';
import type { Pair, Seat } from '@/lib/seats';
import { User } from './user';

/** A whole game in one row, so that a move is one UPDATE. `db/games/row.ts` makes a `GameState` of it. */
@Entity('games')
export class Game {
  @PrimaryColumn('text') id!: string;
  /** The order of creation, which the random id cannot give. */
  @Column({ type: 'bigint', insert: false, update: false }) position!: string;
  @Column('int') version!: number;
  @Column('text') format!: GameFormat;
  @Column('text') status!: GameStatus;
  @Column('int') hostId!: number;
  @Column('int', { nullable: true }) guestId!: number | null;
  @Column('boolean') guestSeated!: boolean;
  @Column('boolean') listed!: boolean;
  @Column('boolean') friendly!: boolean;
  @Column('text', { nullable: true }) sealSecret!: string | null;
  @Column('jsonb', { nullable: true }) fixture!: Fixture | null;
  @Column('smallint', { nullable: true }) totalRounds!: number | null;
  @Column('smallint', { nullable: true }) scoreLimit!: number | null;
  @Column('smallint', { nullable: true }) roundSeconds!: number | null;
  @Column('text', { array: true }) moves!: Pair<string>;
  @Column('timestamptz', { array: true }) readyUntil!: Pair<Date | null>;
  @Column('timestamptz', { array: true }) owingSince!: Pair<Date | null>;
  @Column('timestamptz', { nullable: true }) roundEndsAt!: Date | null;
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
  @Column('int', { array: true }) setsBefore!: Pair<number>;
  @Column('text', { nullable: true }) rematchOf!: string | null;
  @Column('text', { nullable: true }) rematchId!: string | null;
  @Column('smallint', { nullable: true }) winnerSeat!: Seat | null;
  @Column('text', { nullable: true }) endReason!: EndReason | null;
  @Column('smallint', { nullable: true }) cancelledBy!: Seat | null;
  @Column('int', { array: true, nullable: true }) ratingChanges!: Pair<number> | null;
  @Column('boolean') voided!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'host_id' }) host?: User;
  @ManyToOne(() => User) @JoinColumn({ name: 'guest_id' }) guest?: User | null;
}
