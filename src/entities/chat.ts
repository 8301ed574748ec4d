import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Language } from '@/lib/words/languages';
import { Club } from './club';

/** The webhook to which a club posts. */
@Entity('chats')
export class Chat {
  @PrimaryColumn('text') @ForeignKey(() => Club, { onDelete: 'CASCADE' }) clubId!: string;
  /** A secret: it must reach no answer and no log. */
  @Column('text') url!: string;
  @Column('text') language!: Language;
  /** Nothing is sent before this. Null once the service has refused the URL for good. */
  @Column('timestamptz', { nullable: true }) freeAt!: Date | null;
  /** In a row. */
  @Column('int') failures!: number;
  @Column('text', { nullable: true }) lastFailure!: string | null;
  @Column('timestamptz', { nullable: true }) failedAt!: Date | null;
}
