import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Language } from '@/lib/words/languages';
import { User } from './user';

/** The private side of a user. Deleting it takes their credentials, links and unsent mail along. */
@Entity('accounts')
@Index('accounts_by_email', { synchronize: false })
export class Account {
  @ForeignKey(() => User)
  @PrimaryColumn('int')
  userId!: number;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('boolean', { default: false }) emailVerified!: boolean;
  /** The mail server refused the last message to this address for good. */
  @Column('boolean', { default: false }) emailRefused!: boolean;
  /** The name that the operator took away, until the user has read of it. */
  @Column('text', { nullable: true }) renamedFrom!: string | null;
  @Column('boolean', { default: true }) reminders!: boolean;
  @Column('text', { default: 'en' }) language!: Language;
  /** The ids of the house players whom the user says they beat in a browser. */
  @Column('int', { array: true, default: '{}' }) houseWins!: number[];
  @Column('timestamptz', { nullable: true }) remindedAt!: Date | null;
  /** Kept in the clear because every reminder repeats it; all it can do is turn reminders off. */
  @Column('text', { unique: true }) unsubscribeToken!: string;
}
