import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A name that the operator took away, so that nobody can sign up with it again. */
@Entity('retired_names')
export class RetiredName {
  @PrimaryColumn('text') nameKey!: string;
  @Column('text') skeleton!: string;
}
