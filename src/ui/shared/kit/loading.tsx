import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const DOTS = ['bg-red', 'bg-gold [animation-delay:150ms]', 'bg-blue [animation-delay:300ms]'];

export function Loading(): ReactNode {
  const t = useTranslations();
  return (
    <div role="status" className="flex flex-col items-center gap-3 py-10 font-bold text-muted">
      <span className="flex gap-2">
        {DOTS.map((dot) => (
          <span key={dot} className={clsx('size-5 animate-bounce rounded-full border-3 border-ink', dot)} />
        ))}
      </span>
      {t('frame.loading')}
    </div>
  );
}

/** Decoration only: the control it sits in says that it is busy. */
export function Spinner(): ReactNode {
  return (
    <span
      aria-hidden
      className="inline-block size-[0.9em] shrink-0 animate-spin rounded-full border-3 border-current border-r-transparent"
    />
  );
}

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
