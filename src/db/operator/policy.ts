import { Policy as PolicyRow } from '@/entities/operator';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

export type Policy = Omit<PolicyRow, 'id'>;

const DEFAULT_POLICY: PolicyRow = {
  id: 1,
  signUpsOpen: true,
  filterNames: false,
  hostsBots: true,
  blockedWords: [],
};

export async function readPolicy(sql: Sql): Promise<Policy> {
  return (await repo(sql, PolicyRow).findOneBy({ id: 1 })) ?? DEFAULT_POLICY;
}

/** Needs a transaction. The row is locked, so two changes at once both hold. */
export async function changePolicy(sql: Sql, change: (stored: Policy) => Policy): Promise<Policy> {
  await sql.orm((manager) =>
    manager.createQueryBuilder().insert().into(PolicyRow).values(DEFAULT_POLICY).orIgnore().execute(),
  );
  const [stored] = await sql.rows<Policy>('SELECT * FROM policies FOR UPDATE');
  const policy = change(stored as Policy);
  await repo(sql, PolicyRow).update({ id: 1 }, policy);
  return policy;
}
