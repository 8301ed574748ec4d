import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { formatShare } from '../kit/format';

export interface Bar {
  label: string;
  /** From 0 to 1. */
  share: number;
  /** A background colour class. */
  fill: string;
  icon?: ReactNode;
}

/** A table of percentages with a bar drawn in each row, so it is its own text alternative. */
export function BarChart({ caption, bars }: { caption: string; bars: Bar[] }): ReactNode {
  const t = useT();
  return (
    <table className="w-full">
      <caption className="pb-1 text-left text-muted">{caption}</caption>
      <tbody>
        {bars.map(({ label, share, fill, icon }) => (
          <tr key={label}>
            <th scope="row" className="py-1.5 pr-3">
              <span className="flex items-center gap-2 whitespace-nowrap">
                {icon}
                {label}
              </span>
            </th>
            <td className="w-full">
              <span className="flex items-center gap-2">
                <span
                  aria-hidden
                  className="h-6 grow overflow-hidden rounded-lg border-3 border-line bg-sunken"
                >
                  <span className={clsx('block h-full', fill)} style={{ width: `${share * 100}%` }} />
                </span>
                <span className="w-12 text-right font-display text-lg whitespace-nowrap">
                  {formatShare(t, share, 1, 0)}
                </span>
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
