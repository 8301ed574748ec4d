import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** A square cartoon in ink outlines, on a grid of 100 by 100. Decoration only. */
export function Drawing({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 100 100"
      className={clsx('shrink-0 overflow-visible fill-none stroke-ink', className)}
      strokeWidth={4.5}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {children}
    </svg>
  );
}
