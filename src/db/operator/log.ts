import { LessThan, MoreThan } from 'typeorm';
import { OperatorAction } from '@/entities/operator-action';
import { DELETED_NAME } from '@/lib/names/placeholders';
import type { Slice } from '../core/keyset';
import type { Sql } from '../core/sql';

export type { OperatorAction };

export async function insertAction(sql: Sql, action: Omit<OperatorAction, 'id'>): Promise<void> {
  await sql.orm((manager) => manager.insert(OperatorAction, action));
}

export async function eraseFromLog(sql: Sql, userId: number): Promise<void> {
  await sql.orm(async (manager) => {
    await manager.update(OperatorAction, { userId, kind: 'RENAMED' }, { detail: DELETED_NAME });
    await manager.update(OperatorAction, { userId }, { userId: null, subject: DELETED_NAME });
  });
}

/** From the newest down. */
export function listActions(sql: Sql, { from, backwards, limit }: Slice<number>): Promise<OperatorAction[]> {
  return sql.orm((manager) =>
    manager.find(OperatorAction, {
      where: { id: backwards ? MoreThan(from) : LessThan(from) },
      order: { id: backwards ? 'ASC' : 'DESC' },
      take: limit,
    }),
  );
}
