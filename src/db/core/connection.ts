import { camelCase, memoize } from 'es-toolkit';
import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';
import { translate } from './errors';
import type { Sql, Statement } from './sql';

// Bounded, because column names come from our own SQL.
const keyFor = memoize(camelCase);

/** One connection, borrowed from the pool. */
export class Connection implements Sql {
  constructor(
    private readonly client: PoolClient,
    private readonly manager: EntityManager,
  ) {}

  async rows<Row>(statement: Statement, values: unknown[] = []): Promise<Row[]> {
    const query = typeof statement === 'string' ? { text: statement } : statement;
    const { fields, rows } = await this.client
      .query<unknown[]>({ ...query, values, rowMode: 'array' })
      .catch(translate);
    const keys = fields.map(({ name }) => keyFor(name));
    return rows.map((cells) => {
      const row: Record<string, unknown> = {};
      keys.forEach((key, column) => (row[key] = cells[column]));
      return row as Row;
    });
  }

  orm<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return work(this.manager).catch(translate);
  }
}
