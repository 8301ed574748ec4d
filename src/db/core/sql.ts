import type { EntityManager } from 'typeorm';

/** A statement with a name is prepared once on each connection. */
export type Statement = string | { name: string; text: string };

/** What a store talks to: the database itself, or one transaction on it. */
export interface Sql {
  /** Rows come back with camelCase keys, like entities. In a transaction, calls run in the order they are made. */
  rows<Row>(statement: Statement, values?: unknown[]): Promise<Row[]>;
  orm<T>(work: (manager: EntityManager) => Promise<T>): Promise<T>;
}
