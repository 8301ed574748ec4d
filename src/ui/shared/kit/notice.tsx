import clsx from 'clsx';
import type { ReactNode } from 'react';
import { TONES } from './tones';

const KINDS = { info: TONES.blue, success: TONES.green, warning: TONES.gold, error: TONES.red };

interface NoticeProps {
  /** An error is an `alert`; the rest are a `status`. */
  kind?: keyof typeof KINDS;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ kind = 'info', actions, className, children }: NoticeProps): ReactNode {
  return (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      className={clsx(
        'flex flex-wrap items-center justify-between gap-3 rounded-xl border-3 px-4 py-3 font-semibold **:outline-ink [&_.link]:text-ink',
        KINDS[kind],
        className,
      )}
    >
      <div className="min-w-0 wrap-anywhere">{children}</div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}

/** Says why something was refused, if it was. */
export function Problem({ of, className }: { of?: { message: string }; className?: string }): ReactNode {
  return (
    of && (
      <Notice kind="error" className={className}>
        {of.message}
      </Notice>
    )
  );
}

/** Keep it mounted: screen readers speak its text whenever that changes. */
export function Announcer({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div role="status" className="sr-only">
      {children}
    </div>
  );
}
