import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from './account';

/** A name that nobody can sign up with again. Both keys are hashed, as the name may be a deleted account's. */
@Entity('retired_names')
@Index('retired_names_by_skeleton', ['skeleton'])
@Index('retired_names_by_user', ['userId'])
export class RetiredName {
  @PrimaryColumn('text') nameKey!: string;
  @Column('text') skeleton!: string;
  /** Its last holder, who can still sign in with it. */
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('int', { nullable: true })
  userId!: number | null;
}
