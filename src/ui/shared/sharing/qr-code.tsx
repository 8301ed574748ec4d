import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Always dark on light, as not every camera reads the reverse. */
export function QrCode({ url, className }: { url: string; className?: string }): ReactNode {
  const t = useTranslations();
  const { size, data } = encode(url, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={t('shared.qrCode', { url })}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={clsx('rounded-2xl border-4 border-ink bg-cream fill-ink', className)}
    >
      <path d={squares} />
    </svg>
  );
}
