import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Post } from '@/lib/club/posts';
import { Chat } from './chat';

/** The outbox of the chats. A post is worded at sending, so no name is stored here. */
@Entity('chat_posts')
@Index('chat_posts_by_time', ['dueAt'])
export class ChatPost implements Post {
  @PrimaryColumn('text') @ForeignKey(() => Chat, { onDelete: 'CASCADE' }) clubId!: string;
  @PrimaryColumn('text') kind!: Post['kind'];
  @PrimaryColumn('text') subject!: string;
  @Column('timestamptz') dueAt!: Date;
}
