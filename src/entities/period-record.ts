import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from './user';

/** A user's record within one day, week or month. It repeats their kind and name so that one index orders a table. */
@Entity('period_records')
@Index('period_records_by_rank', ['period', 'isBot', 'recordKey', 'nameKey'])
export class PeriodRecord {
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
  @PrimaryColumn('text') period!: string;
  @Column('boolean') isBot!: boolean;
  @Column('text') nameKey!: string;
  @Column('int') wins!: number;
  @Column('int') losses!: number;
  @Column('int') draws!: number;
  @Column('float8', { array: true, nullable: true }) recordKey!: number[] | null;
}
