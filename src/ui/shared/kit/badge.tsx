import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { type Tone, TONES } from './tones';

export function Badge({
  tone = 'plain',
  className,
  ...span
}: { tone?: Tone } & ComponentProps<'span'>): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded-full border-2 px-2.5 text-sm/6 font-bold whitespace-nowrap',
        TONES[tone],
        className,
      )}
      {...span}
    />
  );
}
