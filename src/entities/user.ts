import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Profile, UserKind } from '@/lib/profile';

/** The public side of a user. What is private lives in `Account`. */
@Entity('users')
@Index('users_by_search_key', ['isBot', 'searchKey', 'nameKey'])
@Index('users_by_skeleton', ['skeleton'])
@Index('users_by_record', ['isBot', 'recordKey', 'nameKey'], { where: 'record_key IS NOT NULL' })
@Index('users_by_rating', ['isBot', 'ratingKey', 'nameKey'], { where: 'rating_key IS NOT NULL' })
@Index('settled_users', ['settledUntil'], { where: 'settled' })
@Index('suspended_users', ['id'], { where: 'suspended' })
export class User implements Profile {
  @PrimaryGeneratedColumn('identity', { type: 'int' }) id!: number;
  @Column('text') kind!: UserKind;
  @Column('text') name!: string;
  /** Null once the account is deleted, which frees the name. */
  @Column('text', { nullable: true, unique: true }) nameKey!: string | null;
  @Column('text', { nullable: true }) searchKey!: string | null;
  /** Not unique: names that were stored before it was checked may look alike. */
  @Column('text', { nullable: true }) skeleton!: string | null;
  @Column('boolean') isBot!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) deletedAt!: Date | null;
  @Column('boolean') listed!: boolean;
  @Column('boolean') suspended!: boolean;
  @Column('int') wins!: number;
  @Column('int') losses!: number;
  @Column('int') draws!: number;
  @Column('int') streak!: number;
  @Column('int') bestStreak!: number;
  @Column('int', { array: true }) weaponTally!: number[];
  @Column('float8') rating!: number;
  @Column('float8') ratingDeviation!: number;
  @Column('float8') ratingVolatility!: number;
  @Column('timestamptz', { nullable: true }) idleSince!: Date | null;
  @Column('boolean') settled!: boolean;
  @Column('timestamptz', { nullable: true }) settledUntil!: Date | null;
  @Column('float8', { array: true, nullable: true }) recordKey!: number[] | null;
  @Column('float8', { array: true, nullable: true }) ratingKey!: number[] | null;
}
