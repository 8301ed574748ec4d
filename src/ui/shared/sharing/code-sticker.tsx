import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { spacedCode } from '@/lib/tournament/code';

/** A code for people to type, in groups of letters. `className` gives its size. */
export function CodeSticker({ code, className, ...rest }: { code: string } & ComponentProps<'p'>): ReactNode {
  return (
    <p
      translate="no"
      className={clsx(
        'rotate-2 rounded-xl border-3 border-ink bg-gold px-3 font-display tracking-wider text-ink',
        className,
      )}
      {...rest}
    >
      {spacedCode(code)}
    </p>
  );
}
