import type { ReactNode } from 'react';

/** Decoration only: the control it sits in says that it is busy. */
export function Spinner(): ReactNode {
  return (
    <span
      aria-hidden
      className="inline-block size-[0.9em] shrink-0 animate-spin rounded-full border-3 border-current border-r-transparent"
    />
  );
}
