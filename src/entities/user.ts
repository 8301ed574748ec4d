import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { Profile } from '@/lib/profile';

/** The public side of a user. What is private lives in `Account`. */
@Entity('users')
export class User implements Profile {
  @PrimaryGeneratedColumn('identity', { type: 'int' }) id!: number;
  @Column('text') name!: string;
  /** Null once the account is deleted, which frees the name. */
  @Column('text', { nullable: true }) nameKey!: string | null;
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
