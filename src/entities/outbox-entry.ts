import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A message that is owed. Its text and links are made as it is sent, so no secret rests here. */
@Entity('outbox')
export class OutboxEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('int') userId!: number;
  @Column('text') kind!: 'VERIFY' | 'RESET' | 'REMINDER';
  @Column('text') email!: string;
  @Column('int') attempts!: number;
  @Column('timestamptz') nextAttemptAt!: Date;
}
