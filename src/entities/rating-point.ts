import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { User } from './user';

/** A user's rating just after a rated game, or after some of their games were voided. */
@Entity('rating_points')
export class RatingPoint {
  @PrimaryColumn('int') userId!: number;
  /** Rises with each of the user's points, and means no more than that. */
  @PrimaryColumn('int') gameNumber!: number;
  @Column('timestamptz') at!: Date;
  @Column('int') rating!: number;

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'user_id' }) user?: User;
}
