import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Account } from './account';

/** A session, or a personal API token. */
@Entity('credentials')
@Index('credentials_by_user', ['userId'])
@Index('sessions_by_use', ['lastUsedAt'], { where: "kind = 'SESSION'" })
export class Credential {
  @PrimaryGeneratedColumn('identity', { type: 'int' }) id!: number;
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('int')
  userId!: number;
  @Column('text') kind!: 'SESSION' | 'API';
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('text', { nullable: true }) label!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') lastUsedAt!: Date;
}
