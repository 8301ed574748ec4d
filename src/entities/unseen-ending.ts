import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Game } from './game';
import { User } from './user';

/** The end of a game that one of its users has yet to see. */
@Entity('unseen_endings')
export class UnseenEnding {
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
  @PrimaryColumn('text') @ForeignKey(() => Game) gameId!: string;
  @Column('timestamptz') endedAt!: Date;
}
