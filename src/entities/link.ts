import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A single-use link that confirms an address or resets a password. */
@Entity('links')
export class Link {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('int') userId!: number;
  @Column('text') purpose!: 'VERIFY' | 'RESET';
  /** The address it was sent to; null when the operator handed it over. */
  @Column('text', { nullable: true }) email!: string | null;
  @Column('timestamptz') expiresAt!: Date;
}
