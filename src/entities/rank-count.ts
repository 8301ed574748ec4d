import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How many users hold one rank key. A rank is a sum over these few rows. */
@Entity('standings')
export class RankCount {
  /** An order, for all time, or the id of a period. */
  @PrimaryColumn('text') ranking!: string;
  @PrimaryColumn('boolean') isBot!: boolean;
  @PrimaryColumn('float8', { array: true }) key!: number[];
  /** The decided games that the key stands for. */
  @Column('int') games!: number;
  @Column('int') players!: number;
}
