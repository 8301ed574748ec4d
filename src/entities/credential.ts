import { Column, Entity, JoinColumn, ManyToOne, PrimaryGeneratedColumn } from 'typeorm';
import { Account } from './account';

/** A session, or a personal API token. */
@Entity('credentials')
export class Credential {
  @PrimaryGeneratedColumn('identity', { type: 'int' }) id!: number;
  @Column('int') userId!: number;
  @Column('text') kind!: 'SESSION' | 'API';
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('text', { nullable: true }) label!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') lastUsedAt!: Date;

  @ManyToOne(() => Account, { nullable: false, onDelete: 'CASCADE' })
  @JoinColumn({ name: 'user_id' })
  account?: Account;
}
