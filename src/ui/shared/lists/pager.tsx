import type { ReactNode } from 'react';
import { useT } from '#words';
import type { PagerFragment } from '../api/generated/graphql';
import { LinkButton } from '../kit/button';
import { LinkProgress } from '../kit/progress';
import type { Place } from './place';

interface PagerProps {
  label: string;
  pageInfo: PagerFragment;
  addressFor: (place: Place) => string;
}

export function Pager({ label, pageInfo, addressFor }: PagerProps): ReactNode {
  const t = useT();
  const { hasNextPage, hasPreviousPage, startCursor, endCursor } = pageInfo;
  if (!hasPreviousPage && !hasNextPage) return null;

  const link = (text: string, to: Place, className?: string): ReactNode => (
    <LinkButton href={addressFor(to)} prefetch={false} size="small" className={className}>
      {text}
      <LinkProgress />
    </LinkButton>
  );
  return (
    <nav aria-label={label} className="mt-4 flex flex-wrap gap-2">
      {(hasPreviousPage || !startCursor) && link(t('First page'), {})}
      {hasPreviousPage && startCursor && link(t('Previous'), { before: startCursor })}
      {hasNextPage && endCursor && link(t('Next'), { after: endCursor }, 'ml-auto')}
    </nav>
  );
}
