import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const DOTS = ['bg-red', 'bg-gold [animation-delay:150ms]', 'bg-blue [animation-delay:300ms]'];

export function Loading({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslations();
  return (
    <div role="status" className="flex flex-col items-center gap-3 py-10 font-bold text-muted">
      <span className="flex gap-2">
        {DOTS.map((dot) => (
          <span key={dot} className={clsx('size-5 animate-bounce rounded-full border-3 border-ink', dot)} />
        ))}
      </span>
      {children ?? t('frame.loading')}
    </div>
  );
}
