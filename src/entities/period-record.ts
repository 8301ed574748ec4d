import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { User } from './user';

/** A user's record within one day, week or month. It repeats their kind and name so that one index orders a table. */
@Entity('period_records')
export class PeriodRecord {
  @PrimaryColumn('int') userId!: number;
  @PrimaryColumn('text') period!: string;
  @Column('boolean') isBot!: boolean;
  @Column('text') nameKey!: string;
  @Column('int') wins!: number;
  @Column('int') losses!: number;
  @Column('int') draws!: number;
  @Column('float8', { array: true, nullable: true }) recordKey!: number[] | null;

  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'user_id' }) user?: User;
}
