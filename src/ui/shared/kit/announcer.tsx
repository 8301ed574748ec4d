import type { ReactNode } from 'react';

/** Keep it mounted: screen readers speak its text whenever that changes. */
export function Announcer({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div role="status" className="sr-only">
      {children}
    </div>
  );
}
