import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from './user';

/** The record between two users, the one with the lower id first. */
@Entity('rivalries')
export class Rivalry {
  @PrimaryColumn('int') @ForeignKey(() => User) lowId!: number;
  @PrimaryColumn('int') @ForeignKey(() => User) highId!: number;
  @Column('int') lowWins!: number;
  @Column('int') highWins!: number;
  @Column('int') draws!: number;
  /** The UTC day on which they last finished a game. */
  @Column('date') lastDay!: string;
  @Column('int') gamesThatDay!: number;
}
