import {
  Column,
  Entity,
  ForeignKey,
  Index,
  JoinColumn,
  ManyToOne,
  PrimaryColumn,
  PrimaryGeneratedColumn,
  Unique,
} from 'typeorm';
import type { Language } from '@/lib/words/languages';
import { User } from './user';

/** The private side of a user. Deleting it takes their credentials, links and unsent mail along. */
@Entity('accounts')
@Index('accounts_by_email', { synchronize: false })
export class Account {
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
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

/** A session, or a personal API token. */
@Entity('credentials')
@Index('credentials_by_user', ['userId'])
@Index('sessions_by_use', ['lastUsedAt'], { where: "kind = 'SESSION'" })
export class Credential {
  @PrimaryGeneratedColumn('identity', { type: 'int' }) id!: number;
  @Column('int') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) userId!: number;
  @Column('text') kind!: 'SESSION' | 'API';
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('text', { nullable: true }) label!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') lastUsedAt!: Date;
}

/** Signs a second device in, once. A session has one at most, which ends when the session does. */
@Entity('device_codes')
export class DeviceCode {
  @PrimaryColumn('int') @ForeignKey(() => Credential, { onDelete: 'CASCADE' }) credentialId!: number;
  @Column('text', { unique: true }) codeHash!: string;
  @Column('timestamptz') expiresAt!: Date;
}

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
  account!: Account;
}

/** A message that waits to be sent. Its text and links are made at sending, so no secret is stored here. */
@Entity('outbox')
@Index('outbox_by_urgency', { synchronize: false })
@Unique(['userId', 'kind', 'email'])
export class OutboxEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('int') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) userId!: number;
  @Column('text') kind!: 'VERIFY' | 'RESET' | 'REMINDER';
  @Column('text') email!: string;
  /** When it was last asked for. */
  @Column('timestamptz', { default: () => 'now()' }) queuedAt!: Date;
  @Column('int', { default: 0 }) attempts!: number;
  @Column('timestamptz') nextAttemptAt!: Date;
  /** What the mail server said to the last try, or why it could not be reached. */
  @Column('text', { nullable: true }) lastReply!: string | null;
}

/** A name that nobody can sign up with again. Both keys are hashed, as the name may be a deleted account's. */
@Entity('retired_names')
@Index('retired_names_by_skeleton', ['skeleton'])
@Index('retired_names_by_user', ['userId'])
export class RetiredName {
  @PrimaryColumn('text') nameKey!: string;
  @Column('text') skeleton!: string;
  /** The user who last had the name, and can still sign in with it. */
  @Column('int', { nullable: true }) @ForeignKey(() => Account, { onDelete: 'SET NULL' }) userId!:
    number | null;
}
