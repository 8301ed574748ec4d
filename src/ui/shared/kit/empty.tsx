import type { ReactNode } from 'react';

interface EmptyProps {
  title: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Stands where a list would be, and says what to do about it. */
export function Empty({ title, actions, children }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-xl border-3 border-dashed border-line/40 px-4 py-8 text-center">
      <p className="font-display text-2xl wrap-anywhere">{title}</p>
      {children && <div className="max-w-prose text-muted">{children}</div>}
      {actions && <div className="mt-2 flex flex-wrap justify-center gap-3">{actions}</div>}
    </div>
  );
}
