import type { EntityTarget, ObjectLiteral, Repository } from 'typeorm';
import type { Sql } from './sql';

type Read = 'find' | 'findBy' | 'findOne' | 'findOneBy' | 'existsBy' | 'countBy';
type Method = Read | 'insert' | 'upsert' | 'update' | 'delete';
type Call = (...args: unknown[]) => Promise<unknown>;

/** TypeORM's repository for an entity. Each call goes through `sql.orm`, and so has its connection, timeout and errors. */
export function repo<Row extends ObjectLiteral>(
  sql: Sql,
  entity: EntityTarget<Row>,
): Pick<Repository<Row>, Method> {
  function methodNamed(_: object, method: Method): unknown {
    return (...args: unknown[]) =>
      sql.orm((manager) => (manager as Record<Method, Call>)[method](entity, ...args));
  }
  return new Proxy({}, { get: methodNamed }) as Repository<Row>;
}
