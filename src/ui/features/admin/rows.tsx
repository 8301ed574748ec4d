import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { AdminOverviewQuery } from '@/ui/shared/api/generated/graphql';
import { Button } from '@/ui/shared/kit/button';

export type Overview = NonNullable<AdminOverviewQuery['admin']>;

export const POLL_MS = 15_000;
export const PAGE_LENGTH = 20;

interface RowsProps {
  empty: string;
  /** Without it, a full list says that it is cut short. */
  paging?: { isFirstPage: boolean; next: string | null | undefined; turnTo: (after: string | null) => void };
  children: ReactNode[];
}

export function Rows({ empty, paging, children }: RowsProps): ReactNode {
  const t = useTranslations();
  return (
    <>
      {children.length === 0 ? (
        <p className="mt-2 text-muted">{empty}</p>
      ) : (
        <ul className="mt-2 divide-y-2 divide-line/15 *:py-2">{children}</ul>
      )}
      <div className="mt-3 flex gap-2 text-muted empty:hidden">
        {!paging && children.length === PAGE_LENGTH && t('admin.truncated', { count: PAGE_LENGTH })}
        {paging && !paging.isFirstPage && (
          <Button size="small" onClick={() => paging.turnTo(null)}>
            {t('admin.firstPage')}
          </Button>
        )}
        {paging?.next && (
          <Button size="small" className="ml-auto" onClick={() => paging.turnTo(paging.next ?? null)}>
            {t('admin.next')}
          </Button>
        )}
      </div>
    </>
  );
}
