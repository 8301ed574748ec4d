import { Column, Entity, ForeignKey, Index, JoinColumn, ManyToOne, PrimaryColumn, Unique } from 'typeorm';
import type { Post } from '@/lib/club/posts';
import type { Language } from '@/lib/words/languages';
import { Game } from './game';
import { User } from './user';

@Entity('clubs')
@Index('clubs_by_age', ['createdAt', 'id'])
export class Club {
  @PrimaryColumn('text') id!: string;
  /** Rises with each change to the club or its members. */
  @Column('int') version!: number;
  @Column('text') name!: string;
  @Column('text', { unique: true }) code!: string;
  @Column('text') timeZone!: string;
  @Column('timestamptz') createdAt!: Date;
}

@Entity('members')
@Unique(['clubId', 'nameKey'])
@Index('members_by_user', ['userId'])
export class Member {
  @PrimaryColumn('text') clubId!: string;
  @PrimaryColumn('int') userId!: number;
  /** The order of joining. */
  @Column({ type: 'int', insert: false, update: false }) position!: number;
  /** What this club calls them. */
  @Column('text') name!: string;
  @Column('text') nameKey!: string;
  @Column('boolean') isOwner!: boolean;
  @Column('timestamptz') joinedAt!: Date;

  @ManyToOne(() => Club, { nullable: false, onDelete: 'CASCADE' })
  @JoinColumn({ name: 'club_id' })
  club!: Club;
  @ManyToOne(() => User, { nullable: false }) @JoinColumn({ name: 'user_id' }) user!: User;
}

/** Someone whom an owner removed. They know the code, so it does not let them back in until it is replaced. */
@Entity('removed_members')
export class RemovedMember {
  @PrimaryColumn('text') @ForeignKey(() => Club, { onDelete: 'CASCADE' }) clubId!: string;
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
}

/** A finished game between two members, the one with the lower id first. */
@Entity('club_results')
@Index('club_results_by_day', ['clubId', 'day'])
export class ClubResult {
  @PrimaryColumn('text') @ForeignKey(() => Game) gameId!: string;
  @Column('text') @ForeignKey(() => Club, { onDelete: 'CASCADE' }) clubId!: string;
  /** The order of finishing. */
  @Column({ type: 'bigint', insert: false, update: false }) position!: string;
  /** In the club's time zone. */
  @Column('date') day!: string;
  @Column('int') @ForeignKey(() => User) lowId!: number;
  @Column('int') @ForeignKey(() => User) highId!: number;
  @Column('int', { nullable: true }) @ForeignKey(() => User) winnerId!: number | null;
}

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

/** The outbox of the chats. A post is worded at sending, so no name is stored here. */
@Entity('chat_posts')
@Index('chat_posts_by_time', ['dueAt'])
export class ChatPost implements Post {
  @PrimaryColumn('text') @ForeignKey(() => Chat, { onDelete: 'CASCADE' }) clubId!: string;
  @PrimaryColumn('text') kind!: Post['kind'];
  @PrimaryColumn('text') subject!: string;
  @Column('timestamptz') dueAt!: Date;
}
