import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryColumn, Unique } from 'typeorm';
import { Club } from './club';
import { User } from './user';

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
