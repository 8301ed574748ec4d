import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import type { Audience, EndReason, Fixture, GameFormat, GameStatus } from '@/lib/game/state';
import type { Pair, Seat } from '@/lib/seats';
import { User } from './user';

/** The games that anyone may find in a list. `isPublic` says the same of a `GameState`. */
export const PUBLIC = `(listed OR (NOT is_private AND status <> 'WAITING') OR (status = 'FINISHED' AND NOT friendly))`;
export const RATED = 'rating_changes IS NOT NULL AND NOT voided';

/** A whole game in one row, so that a move is one UPDATE. `db/games/row.ts` makes a `GameState` of it. */
@Entity('games')
@Index('games_by_host', ['hostId', 'status', 'position'])
@Index('games_by_guest', ['guestId', 'status', 'position'])
@Index('public_games', ['status', 'format', 'position'], { where: PUBLIC })
@Index('games_in_round', ['position'], { where: `status = 'ACTIVE' AND format = 'LIVE'` })
@Index('games_by_club', ['clubId', 'status', 'position'], { where: 'club_id IS NOT NULL' })
@Index('games_by_expiry', ['expiresAt'], { where: 'expires_at IS NOT NULL' })
@Index('finished_by_host', ['hostId', 'endedAt', 'position'], { where: `status = 'FINISHED'` })
@Index('finished_by_guest', ['guestId', 'endedAt', 'position'], { where: `status = 'FINISHED'` })
@Index('rated_by_host', ['hostId', 'endedAt', 'position'], { where: RATED })
@Index('rated_by_guest', ['guestId', 'endedAt', 'position'], { where: RATED })
@Index('wins_over_the_server', ['hostId', 'guestId'], { where: 'server_seats[2] AND winner_seat = 0' })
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
  @Column('text') audience!: Audience;
  /** No foreign key: the games of a deleted club stay, with nobody in their audience. */
  @Column('text', { nullable: true }) clubId!: string | null;
  @Column('text', { array: true }) groupNames!: Pair<string | null>;
  @Column('boolean') isPrivate!: boolean;
  @Column('boolean', { array: true }) serverSeats!: Pair<boolean>;
  @Column('boolean') accepted!: boolean;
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

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'host_id' }) host!: User;
  @ManyToOne(() => User) @JoinColumn({ name: 'guest_id' }) guest!: User | null;
}
