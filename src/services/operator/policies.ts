import { isNotNil, pickBy } from 'es-toolkit';
import { type Policy, readPolicy, savePolicy } from '@/db/operator/policy';
import { parseBlockedWords } from '@/lib/name-filter';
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
}
