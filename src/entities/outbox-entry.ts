import { Column, Entity, JoinColumn, ManyToOne, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { Account } from './account';

/** A message that is owed. Its text and links are made as it is sent, so no secret rests here. */
@Entity('outbox')
@Unique(['userId', 'kind', 'email'])
export class OutboxEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('int') userId!: number;
  @Column('text') kind!: 'VERIFY' | 'RESET' | 'REMINDER';
  @Column('text') email!: string;
  /** When it was last asked for. */
  @Column('timestamptz', { default: () => 'now()' }) queuedAt!: Date;
  @Column('int', { default: 0 }) attempts!: number;
  @Column('timestamptz') nextAttemptAt!: Date;
  /** What the mail server said to the last try, or why it could not be reached. */
  @Column('text', { nullable: true }) lastReply!: string | null;

  @ManyToOne(() => Account, { nullable: false, onDelete: 'CASCADE' })
  @JoinColumn({ name: 'user_id' })
  account?: Account;
}
