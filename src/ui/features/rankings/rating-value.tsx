import type { ReactNode } from 'react';

export function RatingValue({ rating }: { rating: { value: number; settled: boolean } }): ReactNode {
  if (rating.settled) return rating.value;
  return (
    <span title="Not settled yet">
      {rating.value}
      <span aria-hidden>?</span>
      <span className="sr-only"> (not settled)</span>
    </span>
  );
}
