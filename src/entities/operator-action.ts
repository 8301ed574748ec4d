import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One line of the operator's log. It holds names as they were then. */
@Entity('operator_actions')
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
    | 'OPENED_SIGN_UPS'
    | 'CLOSED_SIGN_UPS'
    | 'STARTED_FILTER'
    | 'STOPPED_FILTER'
    | 'CHANGED_WORDS';
  @Column('text', { nullable: true }) subject!: string | null;
  @Column('text', { nullable: true }) detail!: string | null;
}
