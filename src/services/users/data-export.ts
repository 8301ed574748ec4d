import { pick } from 'es-toolkit';
import { weaponRecords } from '@/lib/profile';
import type { Dependencies } from '../dependencies';
import type { AccountPart } from './account-part';
import type { Accounts } from './accounts';
import type { ApiTokens } from './api-tokens';
import type { SessionHolder } from './caller';

export class DataExport {
  constructor(
    private readonly deps: Dependencies,
    private readonly accounts: Accounts,
    private readonly apiTokens: ApiTokens,
    private readonly parts: readonly AccountPart[],
  ) {}

  /** One JSON document in pieces. Lists are read only as fast as the pieces are taken. */
  async open(holder: SessionHolder): Promise<AsyncIterable<string>> {
    await this.deps.rates.spend('exports', holder.userId);
    const { user, ...account } = await this.accounts.view(holder);
    const profile = {
      ...pick(user, ['name', 'isBot', 'createdAt']),
      ...pick(user, ['wins', 'losses', 'draws', 'streak', 'bestStreak', 'rating']),
      ...account,
      weapons: weaponRecords(user),
      apiTokens: await this.apiTokens.list(holder),
    };
    return this.pieces(holder.userId, profile);
  }

  private async *pieces(userId: number, profile: object): AsyncIterable<string> {
    yield `{"profile":${JSON.stringify(profile)}`;
    for (const [name, entriesOf] of this.parts.flatMap((part) => Object.entries(part.exports ?? {}))) {
      yield `,"${name}":[`;
      let separator = '';
      for await (const entry of entriesOf(userId)) {
        yield `${separator}\n${JSON.stringify(entry)}`;
        separator = ',';
      }
      yield '\n]';
    }
    yield '}\n';
  }
}
