import type { Sql } from '@/db/core/sql';
import { readPolicy } from '@/db/operator/policy';
import { isObscene, posesAsTheSite } from '@/lib/name-filter';
import { Refusal } from '@/lib/refusal';
import type { Policy } from '../operator/policies';

/** Refuses a new player whom the operator's policy keeps out. It is read at each use, so it holds on every node at once. */
export async function admitPlayer(sql: Sql, name: string): Promise<void> {
  const policy = await readPolicy(sql);
  if (!policy.signUpsOpen) throw new Refusal('SIGN_UPS_CLOSED');
  if (posesAsTheSite(name)) throw new Refusal('NAME_RESERVED');
  requireDecent(name, policy);
}

/** Refuses the title of a group, such as a tournament, that the policy keeps out. */
export async function admitTitle(sql: Sql, title: string): Promise<void> {
  requireDecent(title, await readPolicy(sql));
}

function requireDecent(name: string, { filterNames, blockedWords }: Policy): void {
  if (filterNames && isObscene(name, blockedWords)) throw new Refusal('NAME_OBSCENE');
}
