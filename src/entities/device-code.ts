import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Credential } from './credential';

/** Signs a second device in, once. A session has one at most, which ends when the session does. */
@Entity('device_codes')
export class DeviceCode {
  @PrimaryColumn('int') @ForeignKey(() => Credential, { onDelete: 'CASCADE' }) credentialId!: number;
  @Column('text', { unique: true }) codeHash!: string;
  @Column('timestamptz') expiresAt!: Date;
}
