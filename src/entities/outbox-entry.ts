import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { Account } from './account';

/** A message that waits to be sent. Its text and links are made at sending, so no secret is stored here. */
@Entity('outbox')
@Index('outbox_by_urgency', { synchronize: false })
@Unique(['userId', 'kind', 'email'])
export class OutboxEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('int')
  userId!: number;
  @Column('text') kind!: 'VERIFY' | 'RESET' | 'REMINDER';
  @Column('text') email!: string;
  /** When it was last asked for. */
  @Column('timestamptz', { default: () => 'now()' }) queuedAt!: Date;
  @Column('int', { default: 0 }) attempts!: number;
  @Column('timestamptz') nextAttemptAt!: Date;
  /** What the mail server said to the last try, or why it could not be reached. */
  @Column('text', { nullable: true }) lastReply!: string | null;
}
