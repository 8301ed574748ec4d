import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { User } from './user';

/** A user's rating just after a rated game. */
@Entity('rating_points')
export class RatingPoint {
  @PrimaryColumn('int') userId!: number;
  /** Which of the user's games it was, counting unrated ones too. */
  @PrimaryColumn('int') gameNumber!: number;
  @Column('timestamptz') at!: Date;
  @Column('int') rating!: number;

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'user_id' }) user?: User;
}
