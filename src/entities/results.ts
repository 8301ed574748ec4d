import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { Game } from './game';
import { User } from './user';

/** A finished game's place in the feed of results. */
@Entity('feed_entries')
@Index('public_feed', ['position'], { where: 'is_public' })
@Index('feed_by_club', ['clubId', 'position'], { where: 'club_id IS NOT NULL' })
@Index('feed_by_time', ['latestEnd', 'position'], { where: 'position IS NOT NULL' })
export class FeedEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('text') @ForeignKey(() => Game) gameId!: string;
  @Column('boolean') isPublic!: boolean;
  @Column('text', { nullable: true }) clubId!: string | null;
  @Column('timestamptz') endedAt!: Date;
  /** Given after the game's commit, so that a late one cannot land behind a reader. */
  @Column('bigint', { nullable: true, unique: true }) position!: string | null;
  /** The latest end up to this position. Unlike `endedAt` it never goes back, so a time can be looked up in it. */
  @Column('timestamptz', { nullable: true }) latestEnd!: Date | null;
}

/** The end of a game that one of its users has yet to see. */
@Entity('unseen_endings')
export class UnseenEnding {
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
  @PrimaryColumn('text') @ForeignKey(() => Game) gameId!: string;
  @Column('timestamptz') endedAt!: Date;
}

/** The record between two users, the one with the lower id first. */
@Entity('rivalries')
export class Rivalry {
  @PrimaryColumn('int') @ForeignKey(() => User) lowId!: number;
  @PrimaryColumn('int') @ForeignKey(() => User) highId!: number;
  @Column('int') lowWins!: number;
  @Column('int') highWins!: number;
  @Column('int') draws!: number;
  /** The UTC day on which they last finished a game. */
  @Column('date') lastDay!: string;
  @Column('int') gamesThatDay!: number;
}

/** A user's record within one day, week or month. It repeats their kind and name so that one index orders a table. */
@Entity('period_records')
@Index('period_records_by_rank', ['period', 'isBot', 'recordKey', 'nameKey'])
export class PeriodRecord {
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
  @PrimaryColumn('text') period!: string;
  @Column('boolean') isBot!: boolean;
  @Column('text') nameKey!: string;
  @Column('int') wins!: number;
  @Column('int') losses!: number;
  @Column('int') draws!: number;
  @Column('float8', { array: true, nullable: true }) recordKey!: number[] | null;
}

/** How many users hold one rank key. A rank is a sum over these few rows. */
@Entity('standings')
export class RankCount {
  /** An order, for all time, or the id of a period. */
  @PrimaryColumn('text') ranking!: string;
  @PrimaryColumn('boolean') isBot!: boolean;
  @PrimaryColumn('float8', { array: true }) key!: number[];
  /** The decided games that the key stands for. */
  @Column('int') games!: number;
  @Column('int') players!: number;
}
