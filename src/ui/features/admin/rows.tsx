import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { explain } from '@/ui/shared/api/explain';
import type { AdminOverviewQuery } from '@/ui/shared/api/generated/graphql';
import { Button } from '@/ui/shared/kit/button';
import { Loading } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';

export type Overview = NonNullable<AdminOverviewQuery['admin']>;

export const POLL_MS = 15_000;
export const PAGE_LENGTH = 20;

/** The cursor that the page on show follows, and how to change it. */
export type Cursor = [after: string | null, turnTo: (after: string | null) => void];

interface RowsProps {
  empty: string;
  /** Without it, a full list says that it is cut short. */
  cursor?: Cursor;
  pageInfo?: { hasNextPage: boolean; endCursor: string | null };
  children: ReactNode[];
}

export function Rows({ empty, cursor, pageInfo, children }: RowsProps): ReactNode {
  const t = useTranslations();
  const [after, turnTo] = cursor ?? [];
  return (
    <>
      {children.length === 0 ? (
        <p className="mt-2 text-muted">{empty}</p>
      ) : (
        <ul className="mt-2 divide-y-2 divide-line/15 *:py-2">{children}</ul>
      )}
      <div className="mt-3 flex gap-2 text-muted empty:hidden">
        {!cursor && children.length === PAGE_LENGTH && t('admin.truncated', { count: PAGE_LENGTH })}
        {after && (
          <Button size="small" onClick={() => turnTo?.(null)}>
            {t('shared.firstPage')}
          </Button>
        )}
        {pageInfo?.hasNextPage && (
          <Button size="small" className="ml-auto" onClick={() => turnTo?.(pageInfo.endCursor)}>
            {t('shared.next')}
          </Button>
        )}
      </div>
    </>
  );
}

export function Unloaded({ error }: { error: unknown }): ReactNode {
  const t = useTranslations();
  return error ? <Notice kind="error">{explain(t, error).message}</Notice> : <Loading />;
}
