import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { Game } from './game';
import { User } from './user';

/** The end of a game that one of its users has yet to see. */
@Entity('unseen_endings')
export class UnseenEnding {
  @PrimaryColumn('int') userId!: number;
  @PrimaryColumn('text') gameId!: string;
  @Column('timestamptz') endedAt!: Date;

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'user_id' }) user?: User;
  @ManyToOne(() => Game, { nullable: false }) @JoinColumn({ name: 'game_id' }) game?: Game;
}
