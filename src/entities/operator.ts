import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { User } from './user';

/** What the operator can change while the site runs. One row, or none until the first change. */
@Entity('policies')
export class Policy {
  @PrimaryColumn('int') id!: 1;
  @Column('boolean') signUpsOpen!: boolean;
  @Column('boolean') filterNames!: boolean;
  @Column('boolean') hostsBots!: boolean;
  @Column('text', { array: true }) blockedWords!: string[];
}

/** One line of the operator's log. It holds names as they were then, until their account is deleted. */
@Entity('operator_actions')
@Index('operator_actions_by_user', ['userId'])
export class OperatorAction {
  @PrimaryGeneratedColumn('identity', { type: 'int' }) id!: number;
  @Column('timestamptz') at!: Date;
  @Column('text') kind!:
    | 'RENAMED'
    | 'SUSPENDED'
    | 'REINSTATED'
    | 'REMOVED'
    | 'VOIDED'
    | 'GAVE_RESET_LINK'
    | 'CANCELLED_TOURNAMENT'
    | 'TOOK_DOWN_TITLE'
    | 'CLOSED_CLUB'
    | 'OPENED_SIGN_UPS'
    | 'CLOSED_SIGN_UPS'
    | 'STARTED_FILTER'
    | 'STOPPED_FILTER'
    | 'STARTED_BOTS'
    | 'STOPPED_BOTS'
    | 'CHANGED_WORDS';
  @ForeignKey(() => User) @Column('int', { nullable: true }) userId!: number | null;
  @Column('text', { nullable: true }) subject!: string | null;
  @Column('text', { nullable: true }) detail!: string | null;
}
