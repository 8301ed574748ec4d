import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Club } from './club';
import { User } from './user';

/** Someone whom an owner removed. They know the code, so it does not let them back in until it is replaced. */
@Entity('removed_members')
export class RemovedMember {
  @PrimaryColumn('text') @ForeignKey(() => Club, { onDelete: 'CASCADE' }) clubId!: string;
  @PrimaryColumn('int') @ForeignKey(() => User) userId!: number;
}
