import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { SECOND } from '@/lib/time';

/** `pg` has these members, but its types leave them out. */
export type KeyedClient = pg.Client & { processID: number; secretKey: number };
type CancelChannel = pg.Connection & {
  connect(portOrPath: number | string, host?: string): void;
  cancel(processID: number, secretKey: number): void;
};

const CANCEL_ATTEMPTS = 5;

/**
 * Closes a connection and stops what it is running, which PostgreSQL would otherwise go on with. Unlike
 * `statement_timeout`, a cancel request needs no setting on the session, and so passes through a pooler.
 */
export async function hangUp(client: KeyedClient): Promise<void> {
  const ended = client.end().then(() => true);
  const endsWithin = (ms: number): Promise<boolean> =>
    Promise.race([ended, sleep(ms, false, { ref: false })]);
  if (await endsWithin(SECOND / 10)) return;
  // A request that arrives between two statements stops neither.
  for (let attempt = 1; attempt <= CANCEL_ATTEMPTS; attempt += 1) {
    requestCancel(client);
    if (await endsWithin(SECOND)) return;
  }
  client.connection.stream.destroy();
}

function requestCancel({ host, port, processID, secretKey }: KeyedClient): void {
  const channel = new pg.Connection() as CancelChannel;
  channel.on('connect', () => channel.cancel(processID, secretKey)).on('error', () => undefined);
  if (host.startsWith('/')) channel.connect(`${host}/.s.PGSQL.${port}`);
  else channel.connect(port, host);
  setTimeout(() => channel.stream.destroy(), CANCEL_ATTEMPTS * SECOND).unref();
}
