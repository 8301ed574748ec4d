import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The private side of a user. Deleting it takes their credentials, links and unsent mail along. */
@Entity('accounts')
export class Account {
  @PrimaryColumn('int') userId!: number;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('boolean') emailVerified!: boolean;
  @Column('boolean') reminders!: boolean;
  @Column('timestamptz', { nullable: true }) remindedAt!: Date | null;
  /** Kept in the clear because every reminder repeats it; all it can do is turn reminders off. */
  @Column('text') unsubscribeToken!: string;
}
