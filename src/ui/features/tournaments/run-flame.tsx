import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const FLAME =
  'M12 1.5c1 4 8.5 6.5 8.5 13a8.5 8 0 0 1-17 0c0-3 1.5-5 3-6.5.3 1.5 1 2.2 1.8 2.5C8 7 9.5 3.5 12 1.5z';

/** Whether an entrant's next win is worth double. */
export function isOnARun({ run }: { run: number }): boolean {
  return run >= 2;
}

/** A flame with the number of wins in a row. Sized by the text around it. */
export function RunFlame({ run }: { run: number }): ReactNode {
  const t = useTranslations();
  return (
    <span
      role="img"
      aria-label={t('tournaments.winsInARow', { run })}
      className="relative size-[1.5em] shrink-0 animate-pop"
    >
      <svg viewBox="0 0 24 24" className="size-full origin-bottom animate-throb fill-red stroke-ink stroke-2">
        <path d={FLAME} strokeLinejoin="round" />
      </svg>
      <span className="absolute inset-x-0 bottom-[0.2em] text-center font-display text-[0.75em]/none font-normal text-ink">
        {run}
      </span>
    </span>
  );
}
