import 'reflect-metadata';
import { snakeCase } from 'es-toolkit';
import pg from 'pg';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import * as accounts from '@/entities/accounts';
import * as bots from '@/entities/bots';
import * as clubs from '@/entities/clubs';
import { Game } from '@/entities/game';
import * as operator from '@/entities/operator';
import * as results from '@/entities/results';
import * as tournaments from '@/entities/tournaments';
import { User } from '@/entities/user';
import { MIGRATIONS } from './migrations';

const BY_SUBJECT = { ...accounts, ...results, ...tournaments, ...clubs, ...bots, ...operator };

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(propertyName: string): string {
    return snakeCase(propertyName);
  }
}

/** The embedded database and PostgreSQL differ only in how the pool connects. */
export function openDataSource(pool: pg.PoolConfig): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    extra: { ...pool, pipeline: true },
    entities: [User, Game, ...Object.values(BY_SUBJECT)],
    migrations: MIGRATIONS,
    namingStrategy: new SnakeCaseColumns(),
    installExtensions: false,
    // An idle connection that breaks is simply replaced; the next query reports a real outage.
    poolErrorHandler: () => undefined,
  }).initialize();
}
