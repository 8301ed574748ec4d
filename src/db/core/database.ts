import type { Pool } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { Refusal } from '@/lib/refusal';
import type { Clock } from '@/lib/time';
import { Connection, type Timeouts } from './connection';
import { Outage, stateOf } from './errors';
import type { KeyedClient } from './hang-up';
import type { Sql, Statement } from './sql';

const LOCK_NOT_AVAILABLE = '55P03';

export class Database implements Sql {
  private regainedAt: Date | null;

  constructor(
    private readonly dataSource: DataSource,
    private readonly timeouts: Timeouts | null,
    private readonly clock: Clock,
    private readonly onAvailability: (outage: Outage | null) => void,
  ) {
    this.regainedAt = clock();
  }

  /** Since when the database has answered without a break. */
  get availableSince(): Date {
    return this.regainedAt ?? this.clock();
  }

  get pool(): Pool {
    return (this.dataSource.driver as unknown as { master: Pool }).master;
  }

  rows<Row>(statement: Statement, values?: unknown[]): Promise<Row[]> {
    return this.borrow((connection) => connection.rows<Row>(statement, values));
  }

  orm<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.borrow((connection) => connection.orm(work));
  }

  /** `work` must use only the `sql` it is given: the embedded database has a single connection. */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.borrow((connection) => connection.transaction(work));
  }

  /** Throws unless the tables could be written to now. It takes the lock that every writer takes, and writes nothing. */
  async checkWritable(): Promise<void> {
    const tables = [...this.dataSource.entityMetadatas.map(({ tableName }) => tableName), 'tallies'];
    await this.orm((manager) =>
      manager
        .query(
          `DO $$ BEGIN SET LOCAL lock_timeout = '1s'; LOCK ${tables.join()} IN ROW EXCLUSIVE MODE; END $$`,
        )
        .catch((error: unknown) => {
          // Not an outage until it holds up real work.
          throw stateOf(error) === LOCK_NOT_AVAILABLE ? new Refusal('DATABASE_BUSY') : error;
        }),
    );
  }

  private async borrow<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = await this.connect();
    try {
      await connection.setUp();
      const result = await work(connection);
      this.note(null);
      return result;
    } finally {
      if (connection.outage) this.note(connection.outage);
      void connection.giveBack();
    }
  }

  private async connect(): Promise<Connection> {
    const runner = this.dataSource.createQueryRunner();
    try {
      return new Connection(runner, (await runner.connect()) as KeyedClient, this.timeouts);
    } catch (error) {
      const outage = new Outage(error as Error);
      this.note(outage);
      throw outage;
    }
  }

  private note(outage: Outage | null): void {
    if ((outage === null) === (this.regainedAt !== null)) return;
    this.regainedAt = outage ? null : this.clock();
    this.onAvailability(outage);
  }
}
