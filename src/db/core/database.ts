import type { Client, Pool, PoolClient } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import type { Clock } from '@/lib/time';
import { Connection } from './connection';
import { Outage } from './errors';
import type { Sql, Statement } from './sql';

export class Database implements Sql {
  private regainedAt: Date | null;

  constructor(
    private readonly dataSource: DataSource,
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
    return this.borrow(async (connection) => {
      await connection.rows('BEGIN');
      try {
        const result = await work(connection);
        await connection.rows('COMMIT');
        return result;
      } catch (error) {
        if (!(error instanceof Outage)) await connection.rows('ROLLBACK');
        throw error;
      }
    });
  }

  async ping(): Promise<void> {
    await this.rows('SELECT 1');
  }

  private async borrow<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const runner = this.dataSource.createQueryRunner();
    let client: (PoolClient & Client) | undefined;
    try {
      client = await (runner.connect() as Promise<PoolClient & Client>).catch((error: unknown) => {
        throw new Outage(error);
      });
      const result = await work(new Connection(client, runner.manager));
      this.note(null);
      return result;
    } catch (error) {
      if (error instanceof Outage) {
        this.note(error);
        // It may be stuck inside a statement or a transaction, so it must not be lent again.
        void client?.end();
      }
      throw error;
    } finally {
      await runner.release();
    }
  }

  private note(outage: Outage | null): void {
    if ((outage === null) === (this.regainedAt !== null)) return;
    this.regainedAt = outage ? null : this.clock();
    this.onAvailability(outage);
  }
}
