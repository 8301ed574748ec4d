import pg from 'pg';
import { QueryFailedError } from 'typeorm';
import { Refusal } from '@/lib/refusal';
import { DiskFull } from './embedded/disk';

const DISK_FULL = '53100';
const PROTOCOL_VIOLATION = '08P01';

/** The database cannot serve. A write that ends in this may or may not have been committed. */
export class Outage extends Refusal {
  declare readonly cause: Error;

  constructor(cause: Error) {
    super(cause instanceof DiskFull || stateOf(cause) === DISK_FULL ? 'DISK_FULL' : 'DATABASE_AWAY');
    this.cause = cause;
  }
}

/** SQLSTATEs: connection, out of resources, lock timeout, cancelled or shut down, I/O, read-only, idle too long. */
const OUTAGE_STATES = /^(08|53[0-3]|55P03|57|58|25006|25P03)/;

const REASONS_BY_STATE: Record<string, 'DATABASE_BUSY'> = {
  '40001': 'DATABASE_BUSY',
  '40P01': 'DATABASE_BUSY',
};

const REASONS_BY_CONSTRAINT: Record<string, 'NAME_TAKEN' | 'ACCOUNT_DELETED'> = {
  users_name_key_key: 'NAME_TAKEN',
  credentials_user_id_fkey: 'ACCOUNT_DELETED',
  links_user_id_fkey: 'ACCOUNT_DELETED',
  outbox_user_id_fkey: 'ACCOUNT_DELETED',
};

/** The one place where the database's errors get a meaning. What comes back unchanged is a bug of ours. */
export function translate(thrown: unknown): unknown {
  const error = driverError(thrown);
  if (!(error instanceof pg.DatabaseError)) return error;
  if (isOutage(error)) return new Outage(error);
  const reason = REASONS_BY_STATE[error.code ?? ''] ?? REASONS_BY_CONSTRAINT[error.constraint ?? ''];
  return reason ? new Refusal(reason) : error;
}

/** The SQLSTATE, if the database itself raised the error. */
export function stateOf(thrown: unknown): string | undefined {
  const error = driverError(thrown);
  return error instanceof pg.DatabaseError ? error.code : undefined;
}

function driverError(thrown: unknown): unknown {
  return thrown instanceof QueryFailedError ? thrown.driverError : thrown;
}

function isOutage({ code = '', routine }: pg.DatabaseError): boolean {
  // PgBouncer gives this state to all its troubles. From PostgreSQL, which names a routine, it means a bad statement.
  return code === PROTOCOL_VIOLATION ? routine === undefined : OUTAGE_STATES.test(code);
}
