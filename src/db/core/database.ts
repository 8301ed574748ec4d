import { Semaphore } from 'es-toolkit';
import type { Pool } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { Refusal } from '@/lib/refusal';
import type { Clock } from '@/lib/time';
import { answerWithin, Connection, type Timeouts } from './connection';
import { Outage, stateOf } from './errors';
import type { KeyedClient } from './hang-up';
import { KeyedQueue } from './keyed-queue';
import type { Sql, Statement } from './sql';

const LOCK_NOT_AVAILABLE = '55P03';

/** One for moves and one for endings. */
const RESERVED_CONNECTIONS = 2;

type Work<T> = (connection: Connection) => Promise<T>;

export class Database implements Sql {
  readonly pool: Pool;
  private readonly ordinaryWork: Semaphore;
  private readonly turns = new KeyedQueue();
  private queued = 0;
  private regainedAt: Date | null;

  constructor(
    private readonly dataSource: DataSource,
    private readonly timeouts: Timeouts | null,
    private readonly clock: Clock,
    private readonly onAvailability: (outage: Outage | null) => void,
  ) {
    this.regainedAt = clock();
    this.pool = (dataSource.driver as unknown as { master: Pool }).master;
    this.ordinaryWork = new Semaphore(Math.max(1, this.pool.options.max - RESERVED_CONNECTIONS));
  }

  /** Since when the database has answered without a break. */
  get availableSince(): Date {
    return this.regainedAt ?? this.clock();
  }

  /** How many callers are waiting for a connection. */
  get waiting(): number {
    return this.queued + this.pool.waitingCount;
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

  /** For transactions that all want one lock. They wait here, as waiting in the database would use up the pool. */
  transactionInTurn<T>(lockName: string, work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.turns.run(lockName, () => this.transaction(work));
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

  /** For storing moves, which must not queue behind a crowd of readers or sign-ups. */
  async withReservedConnection<T>(work: Work<T>): Promise<T> {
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

  private async borrow<T>(work: Work<T>): Promise<T> {
    this.queued += 1;
    const turn = this.ordinaryWork.acquire().then(() => void (this.queued -= 1));
    try {
      const waitMs = this.pool.options.connectionTimeoutMillis;
      await (waitMs ? answerWithin(waitMs, turn).catch((outage: Outage) => this.fail(outage)) : turn);
      return await this.withReservedConnection(work);
    } finally {
      void turn.then(() => this.ordinaryWork.release());
    }
  }

  private async connect(): Promise<Connection> {
    const runner = this.dataSource.createQueryRunner();
    try {
      return new Connection(runner, (await runner.connect()) as KeyedClient, this.timeouts);
    } catch (error) {
      this.fail(new Outage(error as Error));
    }
  }

  private fail(outage: Outage): never {
    this.note(outage);
    throw outage;
  }

  private note(outage: Outage | null): void {
    // A read that outlives a stop finds the pool closed, which is no outage.
    if (this.pool.ending) return;
    if ((outage === null) === (this.regainedAt !== null)) return;
    this.regainedAt = outage ? null : this.clock();
    this.onAvailability(outage);
  }
}
