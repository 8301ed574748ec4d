import { Column, Entity, JoinColumn, ManyToOne, PrimaryGeneratedColumn } from 'typeorm';
import { Game } from './game';

/** A finished game's place in the feed of results. */
@Entity('feed_entries')
export class FeedEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('text') gameId!: string;
  @Column('timestamptz') endedAt!: Date;
  /** Given after the game's commit, so that a late one cannot land behind a reader. */
  @Column('bigint', { nullable: true, unique: true }) position!: string | null;
  /** The latest end up to this position. Unlike `endedAt` it never goes back, so a time can be looked up in it. */
  @Column('timestamptz', { nullable: true }) latestEnd!: Date | null;

  @ManyToOne(() => Game, { nullable: false }) @JoinColumn({ name: 'game_id' }) game?: Game;
}
