import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A session, or a personal API token. */
@Entity('credentials')
export class Credential {
  @PrimaryGeneratedColumn('identity', { type: 'int' }) id!: number;
  @Column('int') userId!: number;
  @Column('text') kind!: 'SESSION' | 'API';
  @Column('text') tokenHash!: string;
  @Column('text', { nullable: true }) label!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') lastUsedAt!: Date;
}
