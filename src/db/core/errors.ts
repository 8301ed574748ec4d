import pg from 'pg';
import { QueryFailedError, QueryRunnerAlreadyReleasedError, TypeORMError } from 'typeorm';
import { Refusal } from '@/lib/refusal';

/** The database did not answer. A write that ends in this may or may not have been committed. */
export class Outage extends Refusal {
  constructor(cause: unknown) {
    super('DATABASE_AWAY');
    this.cause = cause;
  }
}

/** SQLSTATE classes: connection, rolled back by the server, out of resources, shut down, read-only standby. */
const PASSING_STATES = /^(08|40|53|57|25006|25P03)/;

const REASONS_BY_CONSTRAINT: Record<string, 'NAME_TAKEN' | 'ACCOUNT_DELETED'> = {
  users_name_key_key: 'NAME_TAKEN',
  credentials_user_id_fkey: 'ACCOUNT_DELETED',
  links_user_id_fkey: 'ACCOUNT_DELETED',
  outbox_user_id_fkey: 'ACCOUNT_DELETED',
};

/** The one place where the driver's errors get a meaning. What is left is a bug of ours. */
export function translate(thrown: unknown): never {
  const error: unknown = thrown instanceof QueryFailedError ? thrown.driverError : thrown;
  if (error instanceof pg.DatabaseError) {
    if (PASSING_STATES.test(error.code ?? '')) throw new Outage(error);
    const reason = REASONS_BY_CONSTRAINT[error.constraint ?? ''];
    throw reason ? new Refusal(reason) : error;
  }
  if (error instanceof TypeORMError && !(error instanceof QueryRunnerAlreadyReleasedError)) throw error;
  throw new Outage(error);
}
