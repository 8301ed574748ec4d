import clsx from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { Spinner } from './loading';
import { TONES } from './tones';

const VARIANTS = { primary: TONES.gold, secondary: TONES.plain, danger: TONES.red };

const SIZES = {
  small: 'min-h-10 px-3 text-base',
  medium: 'min-h-12 px-5 text-lg',
  large: 'min-h-14 px-7 text-2xl',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

function classesFor({ variant = 'secondary', size = 'medium', className }: Look): string {
  return clsx(
    'inline-flex cursor-pointer touch-manipulation items-center justify-center gap-2 rounded-xl border-3 py-1 text-center font-display leading-tight tracking-wide shadow-button transition-transform select-none',
    'hover:-translate-y-0.5 active:translate-y-1 active:shadow-none',
    'disabled:pointer-events-none disabled:opacity-55 disabled:shadow-none aria-busy:cursor-progress',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** What it asked for is on its way. It is not disabled meanwhile, as it would lose the focus. */
  busy?: boolean;
}

export function Button({ variant, size, className, busy, children, ...button }: ButtonProps): ReactNode {
  return (
    <button type="button" aria-busy={busy} className={classesFor({ variant, size, className })} {...button}>
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export function LinkButton({
  variant,
  size,
  className,
  ...link
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={classesFor({ variant, size, className })} {...link} />;
}
