import { Column, Entity, JoinColumn, OneToOne, PrimaryColumn } from 'typeorm';
import type { Language } from '@/lib/words/languages';
import { User } from './user';

/** The private side of a user. Deleting it takes their credentials, links and unsent mail along. */
@Entity('accounts')
export class Account {
  @PrimaryColumn('int') userId!: number;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('boolean', { default: false }) emailVerified!: boolean;
  @Column('boolean', { default: true }) reminders!: boolean;
  @Column('text', { default: 'en' }) language!: Language;
  @Column('timestamptz', { nullable: true }) remindedAt!: Date | null;
  /** Kept in the clear because every reminder repeats it; all it can do is turn reminders off. */
  @Column('text', { unique: true }) unsubscribeToken!: string;

  @OneToOne(() => User, { nullable: false })
  @JoinColumn({ name: 'user_id' })
  user?: User;
}
