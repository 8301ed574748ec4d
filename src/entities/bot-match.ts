import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { PlayedMatch } from '@/lib/bots/outcomes';
import { HostedBot } from './hosted-bot';
import { User } from './user';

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
