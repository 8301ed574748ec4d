import clsx from 'clsx';
import type { ReactNode } from 'react';

interface PageProps {
  /** The page's h1. */
  title: ReactNode;
  /** Leaves the h1 to screen readers, on pages where the ring is the headline. */
  hideTitle?: boolean;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

/** A heading over a column of blocks. The layout supplies `<main>` and the margins. */
export function Page({ title, hideTitle, lead, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={clsx('mx-auto flex w-full flex-col gap-6', narrow && 'max-w-2xl')}>
      <div className={hideTitle ? 'sr-only' : 'flex flex-wrap items-end justify-between gap-4 pt-2 sm:pt-4'}>
        <div className="min-w-0">
          <h1 className="font-display text-4xl wrap-anywhere sm:text-6xl">{title}</h1>
          {lead && <p className="mt-2 max-w-prose text-lg text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-3">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
