import { repo } from '@/db/core/repo';
import { lockAccount } from '@/db/users/accounts';
import { deleteCredentials } from '@/db/users/credentials';
import { Credential } from '@/entities/accounts';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { SessionHolder } from './caller';
import { issueCredential } from './secrets';

export const MAX_API_TOKENS = 20;
const MAX_LABEL_LENGTH = 40;

export interface ApiTokenView {
  id: number;
  label: string;
  createdAt: Date;
  lastUsedAt: Date;
}

function present({ id, label, createdAt, lastUsedAt }: Credential): ApiTokenView {
  return { id, label: label ?? '', createdAt, lastUsedAt };
}

function parseLabel(typed: string): string {
  const label = typed.trim().replace(/\s+/g, ' ');
  if (label !== '' && [...label].length <= MAX_LABEL_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(label)) return label;
  throw new Refusal('BAD_TOKEN_LABEL', { max: MAX_LABEL_LENGTH });
}

export class ApiTokens {
  constructor(private readonly deps: Dependencies) {}

  async list({ userId }: SessionHolder): Promise<ApiTokenView[]> {
    const where = { userId, kind: 'API' } as const;
    const tokens = await repo(this.deps.database, Credential).find({ where, order: { id: 'DESC' } });
    return tokens.map(present);
  }

  create({ userId }: SessionHolder, typedLabel: string): Promise<{ token: string; apiToken: ApiTokenView }> {
    const label = parseLabel(typedLabel);
    return this.deps.database.transaction(async (sql) => {
      await lockAccount(sql, userId);
      if ((await repo(sql, Credential).countBy({ userId, kind: 'API' })) >= MAX_API_TOKENS)
        throw new Refusal('TOO_MANY_TOKENS', { max: MAX_API_TOKENS });
      const { token, credential } = await issueCredential(this.deps, sql, { userId, kind: 'API', label });
      return { token, apiToken: present(credential) };
    });
  }

  async revoke(holder: SessionHolder, id: string): Promise<void> {
    const token = (await this.list(holder)).find((own) => String(own.id) === id.trim());
    if (!token) throw new Refusal('NO_SUCH_TOKEN');
    await deleteCredentials(this.deps.database, { id: token.id });
    this.deps.events.publish({ kind: 'credentialsEnded', payload: [token.id] });
  }
}
