import { isNotNil, pickBy } from 'es-toolkit';
import { type Policy, readPolicy, savePolicy } from '@/db/operator/policy';
import { isObscene, parseBlockedWords, posesAsTheSite } from '@/lib/name-filter';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { OperatorLog } from './log';

export type { Policy };
export type PolicyChanges = { [Key in keyof Policy]?: Policy[Key] | null };

/** Who and what the site lets in. It is read at each use, so a change holds on every node at once. */
export class Policies {
  constructor(
    private readonly deps: Dependencies,
    private readonly log: OperatorLog,
  ) {}

  read(): Promise<Policy> {
    return readPolicy(this.deps.database);
  }

  async change({ signUpsOpen, filterNames, blockedWords }: PolicyChanges): Promise<Policy> {
    const words = blockedWords && parseBlockedWords(blockedWords);
    const changes = pickBy({ signUpsOpen, filterNames, blockedWords: words }, isNotNil) as Partial<Policy>;
    if (Object.keys(changes).length > 0) await savePolicy(this.deps.database, changes);
    if (isNotNil(signUpsOpen)) await this.log.note(signUpsOpen ? 'OPENED_SIGN_UPS' : 'CLOSED_SIGN_UPS');
    if (isNotNil(filterNames)) await this.log.note(filterNames ? 'STARTED_FILTER' : 'STOPPED_FILTER');
    if (words) await this.log.note('CHANGED_WORDS', null, String(words.length));
    return this.read();
  }

  async admitPlayer(name: string): Promise<void> {
    const policy = await this.read();
    if (!policy.signUpsOpen) throw new Refusal('SIGN_UPS_CLOSED');
    if (posesAsTheSite(name)) throw new Refusal('NAME_RESERVED');
    requireDecent(name, policy);
  }

  async admitTournament(name: string): Promise<void> {
    requireDecent(name, await this.read());
  }
}

function requireDecent(name: string, { filterNames, blockedWords }: Policy): void {
  if (filterNames && isObscene(name, blockedWords)) throw new Refusal('NAME_OBSCENE');
}
