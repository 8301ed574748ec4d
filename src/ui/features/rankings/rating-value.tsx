import type { ReactNode } from 'react';
import { useT } from '#words';

export function RatingValue({ rating }: { rating: { value: number; settled: boolean } }): ReactNode {
  const t = useT();
  if (rating.settled) return rating.value;
  return (
    <span title={t('Not settled yet')}>
      {rating.value}
      <span aria-hidden>?</span>
      <span className="sr-only"> {t('(not settled)')}</span>
    </span>
  );
}
