import { z } from 'zod';
import { insertAction, listActions, type OperatorAction } from '@/db/operator/log';
import type { Dependencies } from '../dependencies';
import { type Page, pageOf, type PageRequest } from '../paging';

export type { OperatorAction };

const LAST_ID = 2 ** 31 - 1;

/** What the operator has done. */
export class OperatorLog {
  constructor(private readonly deps: Dependencies) {}

  async note(
    kind: OperatorAction['kind'],
    subject: string | null = null,
    detail: string | null = null,
  ): Promise<void> {
    const { database, clock, log } = this.deps;
    log.info({ kind }, 'The operator acted');
    await insertAction(database, { at: clock(), kind, subject, detail });
  }

  page(request: PageRequest): Promise<Page<OperatorAction>> {
    return pageOf(request, {
      name: 'log',
      key: z.int().min(0).max(LAST_ID),
      start: LAST_ID,
      end: 0,
      fetch: (slice) => listActions(this.deps.database, slice),
      keyOf: ({ id }) => id,
      present: (action) => action,
    });
  }
}
