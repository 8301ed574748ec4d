import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('clubs')
@Index('clubs_by_age', ['createdAt', 'id'])
export class Club {
  @PrimaryColumn('text') id!: string;
  /** Rises with each change to the club or its members. */
  @Column('int') version!: number;
  @Column('text') name!: string;
  @Column('text', { unique: true }) code!: string;
  @Column('text') timeZone!: string;
  @Column('timestamptz') createdAt!: Date;
}
