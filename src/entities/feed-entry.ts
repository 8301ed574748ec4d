import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Game } from './game';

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
