import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

/** Rounds won less rounds lost, with its sign. A dash while there is none. */
export function Lead({ of, decimals = 0 }: { of: number | null; decimals?: number }): ReactNode {
  const format = useFormatter();
  if (of === null) return '–';
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return format.number(of, { signDisplay: 'exceptZero', ...digits }).replace('-', '−');
}
