import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { Account } from './account';

/** A single-use link that confirms an address or resets a password. A used confirmation stays, so its page can say so. */
@Entity('links')
@Index('links_by_user', ['userId'])
export class Link {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('int') userId!: number;
  @Column('text') purpose!: 'VERIFY' | 'RESET';
  /** The address it was sent to; null when the operator handed it over. */
  @Column('text', { nullable: true }) email!: string | null;
  @Column('timestamptz') expiresAt!: Date;

  @ManyToOne(() => Account, { nullable: false, onDelete: 'CASCADE' })
  @JoinColumn({ name: 'user_id' })
  account?: Account;
}
