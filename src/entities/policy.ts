import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What the operator can change while the site runs. One row, or none until the first change. */
@Entity('policies')
export class Policy {
  @PrimaryColumn('int') id!: 1;
  @Column('boolean') signUpsOpen!: boolean;
  @Column('boolean') filterNames!: boolean;
  @Column('boolean') hostsBots!: boolean;
  @Column('text', { array: true }) blockedWords!: string[];
}
