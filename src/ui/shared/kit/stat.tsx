import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Tone, TONES } from './tones';

interface StatProps {
  label: string;
  note?: ReactNode;
  tone?: Tone;
  children: ReactNode;
}

/** One big figure. Goes in a `<dl>`. */
export function Stat({ label, note, tone = 'plain', children }: StatProps): ReactNode {
  return (
    <div
      className={clsx(
        'flex min-w-0 flex-col justify-center rounded-2xl border-3 p-3 text-center shadow-poster sm:p-4',
        TONES[tone],
      )}
    >
      <dt className="font-bold">{label}</dt>
      <dd className="font-display text-3xl wrap-anywhere lg:text-5xl">{children}</dd>
      {note && <dd className="grow text-sm text-muted">{note}</dd>}
    </div>
  );
}
