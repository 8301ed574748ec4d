import type { ReactNode } from 'react';
import { LinkButton } from '../kit/button';
import { LinkProgress } from '../kit/progress';
import { stepBack, stepOn } from './trail';

interface PagerProps {
  label: string;
  trail: string | undefined;
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
  addressFor: (trail: string) => string;
}

export function Pager({ label, trail, pageInfo, addressFor }: PagerProps): ReactNode {
  const { hasNextPage, endCursor } = pageInfo;
  if (!trail && !hasNextPage) return null;

  const link = (text: string, to: string, className?: string): ReactNode => (
    <LinkButton href={addressFor(to)} prefetch={false} size="small" className={className}>
      {text}
      <LinkProgress />
    </LinkButton>
  );
  return (
    <nav aria-label={label} className="mt-4 flex flex-wrap gap-2">
      {trail && link('First page', '')}
      {stepBack(trail) && link('Previous', stepBack(trail))}
      {hasNextPage && endCursor && link('Next', stepOn(trail, endCursor), 'ml-auto')}
    </nav>
  );
}
