import { camelCase, memoize } from 'es-toolkit';
import type { EntityManager, QueryRunner } from 'typeorm';
import { Outage, translate } from './errors';
import { hangUp, type KeyedClient } from './hang-up';
import type { Sql, Statement } from './sql';

export interface Timeouts {
  /** How long a caller waits for one answer. */
  answerMs: number;
  /** How long the server keeps the locks of a node that froze inside a transaction. */
  idleInTransactionMs: number;
}

// Bounded, because column names come from our own SQL.
const keyFor = memoize(camelCase);

/** For each client that has been set up, whether its session is its own. Behind a pooler it is not. */
const ownsSession = new WeakMap<KeyedClient, boolean>();

/** One connection, for as long as it is borrowed from the pool. */
export class Connection implements Sql {
  /** Once set, every call fails with it, and the connection is never lent again. */
  outage: Outage | null = null;
  private finished = false;
  private readonly onLost = (error: Error): void => void (this.outage ??= new Outage(error));

  constructor(
    private readonly runner: QueryRunner,
    private readonly client: KeyedClient,
    private readonly timeouts: Timeouts | null,
  ) {
    client.on('error', this.onLost);
  }

  /** `pg` reads only ISO dates. PgBouncer carries both these settings from one session to the next. */
  async setUp(): Promise<void> {
    if (ownsSession.has(this.client)) return;
    const [session] = await this.rows<{ pid: number }>(
      `SELECT pg_backend_pid() AS pid, set_config('DateStyle', 'ISO', false), set_config('TimeZone', 'UTC', false)`,
    );
    // A pooler greets its clients with a process id of its own making.
    ownsSession.set(this.client, session?.pid === this.client.processID);
  }

  async rows<Row>(statement: Statement, values: unknown[] = []): Promise<Row[]> {
    const { text, name } = typeof statement === 'string' ? { text: statement, name: undefined } : statement;
    const { fields, rows } = await this.use(() =>
      this.client.query<unknown[]>({
        text,
        name: ownsSession.get(this.client) ? name : undefined,
        values,
        rowMode: 'array',
      }),
    );
    const keys = fields.map(({ name }) => keyFor(name));
    return rows.map((cells) => {
      const row: Record<string, unknown> = {};
      keys.forEach((key, column) => (row[key] = cells[column]));
      return row as Row;
    });
  }

  orm<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.use(() => work(this.runner.manager));
  }

  async transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    await this.ask(() => this.runner.startTransaction());
    try {
      const [, result] = await Promise.all([this.limitIdleTime(), this.finishAfter(work)]);
      await this.ask(() => this.runner.commitTransaction());
      return result;
    } catch (error) {
      if (!this.outage) await this.ask(() => this.runner.rollbackTransaction());
      throw error;
    }
  }

  /** A failed connection keeps its place in the pool until the server has let go of it. */
  async giveBack(): Promise<void> {
    if (this.outage) await hangUp(this.client);
    this.client.off('error', this.onLost);
    await this.runner.release();
  }

  private async limitIdleTime(): Promise<void> {
    if (!this.timeouts) return;
    await this.rows(`SET LOCAL idle_in_transaction_session_timeout = ${this.timeouts.idleInTransactionMs}`);
  }

  /** When one of several parallel steps fails, what the others still send must not run after the rollback. */
  private async finishAfter<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    try {
      return await work(this);
    } finally {
      this.finished = true;
    }
  }

  private use<T>(send: () => Promise<T>): Promise<T> {
    return this.finished ? Promise.reject(new Error('This transaction has ended.')) : this.ask(send);
  }

  private async ask<T>(send: () => Promise<T>): Promise<T> {
    if (this.outage) throw this.outage;
    try {
      return await (this.timeouts ? answerWithin(this.timeouts.answerMs, send()) : send());
    } catch (thrown) {
      const error = translate(thrown);
      if (error instanceof Outage) this.outage ??= error;
      throw this.outage ?? error;
    }
  }
}

export function answerWithin<T>(ms: number, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Outage(new Error(`No answer within ${ms} ms`))), ms);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
