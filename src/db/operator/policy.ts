import { Policy as PolicyRow } from '@/entities/policy';
import type { Sql } from '../core/sql';

export type Policy = Omit<PolicyRow, 'id'>;

const USUAL: PolicyRow = { id: 1, signUpsOpen: true, filterNames: false, blockedWords: [] };

export async function readPolicy(sql: Sql): Promise<Policy> {
  return (await sql.orm((manager) => manager.findOneBy(PolicyRow, { id: 1 }))) ?? USUAL;
}

export async function savePolicy(sql: Sql, changes: Partial<Policy>): Promise<void> {
  await sql.orm(async (manager) => {
    await manager.createQueryBuilder().insert().into(PolicyRow).values(USUAL).orIgnore().execute();
    await manager.update(PolicyRow, { id: 1 }, changes);
  });
}
