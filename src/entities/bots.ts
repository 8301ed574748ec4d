import { Column, Entity, ForeignKey, Index, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import type { Fault } from '@/lib/bots/fault';
import type { PlayedMatch } from '@/lib/bots/outcomes';
import { Club } from './clubs';
import { Game } from './game';
import { User } from './user';

/** PLACING has matches queued, and PLACED has played them. SUSPENDED comes back on reinstatement, and OUT by publishing. */
type LeagueStatus = 'PLACING' | 'PLACED' | 'SUSPENDED' | 'OUT';

/** A user whose moves come from a stored program, with the latest version of that. */
@Entity('hosted_bots')
@Index('hosted_bots_by_author', ['authorId'])
@Index('hosted_bots_by_club', ['clubId'])
@Index('hosted_bots_by_standing', ['standing', 'isPublic'])
export class HostedBot {
  @PrimaryColumn('int') userId!: number;
  @Column('int') authorId!: number;
  /** Published to the site. A bot that is not, and has lost its club, is seen by its author alone. */
  @Column('boolean') isPublic!: boolean;
  @Column('text', { nullable: true }) @ForeignKey(() => Club, { onDelete: 'SET NULL' }) clubId!:
    string | null;
  @Column('int') version!: number;
  @Column('timestamptz') publishedAt!: Date;
  @Column('text', { select: false }) source!: string;
  @Column('boolean') open!: boolean;
  /** Its part of the seed of each league match. */
  @Column('text') seed!: string;
  @Column('text') standing!: LeagueStatus;

  // Counted from its matches whenever those change, so that a table costs one read.
  @Column('int') played!: number;
  @Column('int') pending!: number;
  @Column('float8', { nullable: true }) meanNet!: number | null;
  @Column('int', { nullable: true }) worstNet!: number | null;

  /** What its queued matches have taken so far. */
  @Column('int') spentMs!: number;
  @Column('int') stalls!: number;
  /** In a game, as opposed to the league. */
  @Column('jsonb', { nullable: true }) lastFault!: Fault | null;

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'user_id' }) user!: User;
  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'author_id' }) author!: User;
}

/** A league match. Until it has a result, it is an entry in the queue. */
@Entity('bot_matches')
@Index('bot_matches_by_second', ['secondId'])
export class BotMatch {
  /** The bot whose publishing queued it. */
  @PrimaryColumn('int') @ForeignKey(() => HostedBot, { onDelete: 'CASCADE' }) firstId!: number;
  /** A bot or a house player. */
  @PrimaryColumn('int') @ForeignKey(() => User) secondId!: number;
  @Column('text') seed!: string;
  /** This and `outcomes` are from the first's side. */
  @Column('int', { nullable: true }) net!: number | null;
  @Column('text', { nullable: true }) outcomes!: string | null;
  @Column('jsonb', { nullable: true }) faults!: PlayedMatch['faults'] | null;
}

/** What a bot began a game with. With the game's rounds, it rebuilds the bot's variables on any node. */
@Entity('bot_seats')
export class BotSeat {
  @PrimaryColumn('text') @ForeignKey(() => Game) gameId!: string;
  @PrimaryColumn('int') @ForeignKey(() => HostedBot, { onDelete: 'CASCADE' }) botId!: number;
  @Column('int') version!: number;
  @Column('text') source!: string;
  /** Secret, or the throws of an open source could be foretold. */
  @Column('text') seed!: string;
}

/** A club whose league takes no more bots or versions. */
@Entity('bot_league_closures')
export class BotLeagueClosure {
  @PrimaryColumn('text') @ForeignKey(() => Club, { onDelete: 'CASCADE' }) clubId!: string;
}
