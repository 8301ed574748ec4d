import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The end of a game that one of its users has yet to see. */
@Entity('unseen_endings')
export class UnseenEnding {
  @PrimaryColumn('int') userId!: number;
  @PrimaryColumn('text') gameId!: string;
  @Column('timestamptz') endedAt!: Date;
}
