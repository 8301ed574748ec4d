import { useTranslations } from 'next-intl';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ApiError } from '../api/api-error';
import type { PagerFragment } from '../api/generated/graphql';
import { LinkButton } from '../kit/button';
import { LinkProgress } from '../kit/progress';
import type { Query } from './query';

interface PagerProps {
  label: string;
  pageInfo: PagerFragment;
  addressFor: (cursor: PageCursor) => string;
}

export function Pager({ label, pageInfo, addressFor }: PagerProps): ReactNode {
  const t = useTranslations();
  const { hasNextPage, hasPreviousPage, startCursor, endCursor } = pageInfo;
  if (!hasPreviousPage && !hasNextPage) return null;

  const link = (text: string, to: PageCursor, className?: string): ReactNode => (
    <LinkButton href={addressFor(to)} size="small" className={className}>
      {text}
      <LinkProgress />
    </LinkButton>
  );
  return (
    <nav aria-label={label} className="mt-4 flex flex-wrap gap-2">
      {(hasPreviousPage || !startCursor) && link(t('shared.firstPage'), {})}
      {hasPreviousPage && startCursor && link(t('shared.previous'), { before: startCursor })}
      {hasNextPage && endCursor && link(t('shared.next'), { after: endCursor }, 'ml-auto')}
    </nav>
  );
}

/** Which page of a list: the one after a cursor, the one before it, or with neither the first. */
export type PageCursor = Partial<Record<'after' | 'before', string>>;

export function cursorIn({ after, before }: Query): PageCursor {
  return { after: after || undefined, before: before || undefined };
}

export function isPaged({ after, before }: PageCursor): boolean {
  return Boolean(after ?? before);
}

/** For `.catch()`: a link with a damaged cursor leads to the first page. */
export function orFirstPage(address: string, ...cursors: PageCursor[]): (error: unknown) => never {
  return (error) => {
    if (error instanceof ApiError && error.code === 'BAD_USER_INPUT' && cursors.some(isPaged))
      redirect(address);
    throw error;
  };
}
