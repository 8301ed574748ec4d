// The operator's policy is read at each use, so a change holds on every node at once.
import type { Sql } from '@/db/core/sql';
import { readPolicy } from '@/db/operator/policy';
import { hasBlockedWord, posesAsTheSite } from '@/lib/names/filter';
import { hasObscenity } from '@/lib/names/obscenity';
import { Refusal } from '@/lib/refusal';

export async function admitPlayer(sql: Sql, name: string): Promise<void> {
  if (!(await readPolicy(sql)).signUpsOpen) throw new Refusal('SIGN_UPS_CLOSED');
  await admitName(sql, name);
}

/** Refuses a player's name that poses as the site, or that the policy keeps out. */
export async function admitName(sql: Sql, name: string): Promise<void> {
  if (posesAsTheSite(name)) throw new Refusal('NAME_RESERVED');
  await admitTitle(sql, name);
}

/** Refuses the title of a group, such as a tournament, that the policy keeps out. */
export async function admitTitle(sql: Sql, title: string): Promise<void> {
  const { filterNames, blockedWords } = await readPolicy(sql);
  if (hasBlockedWord(title, blockedWords) || (filterNames && hasObscenity(title)))
    throw new Refusal('NAME_OBSCENE');
}
