'use client';

import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useHydrated } from './hooks';
import { Icon, type IconName } from './icon';
import { Link } from './link';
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

/** Turns the props that say how it looks into classes. */
function withLook<Props extends Look>({ variant = 'secondary', size = 'medium', className, ...rest }: Props) {
  const classes = clsx(
    'inline-flex cursor-pointer touch-manipulation items-center justify-center gap-2 rounded-xl border-3 py-1 text-center font-display leading-tight tracking-wide shadow-button transition-transform select-none',
    'hover:-translate-y-0.5 active:translate-y-1 active:shadow-none',
    'disabled:pointer-events-none disabled:opacity-55 disabled:shadow-none aria-busy:cursor-progress',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
  return { ...rest, className: classes };
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** What it asked for is on its way. It is not disabled meanwhile, as it would lose the focus. */
  busy?: boolean;
  /** A button with only an icon is named by its `title`. */
  icon?: IconName;
}

/** One with an `onClick` is disabled until the page's scripts run, as a click would be lost. */
export function Button({ busy, icon, disabled, children, ...props }: ButtonProps): ReactNode {
  const hydrated = useHydrated();
  return (
    <button
      type="button"
      aria-busy={busy}
      aria-label={children ? undefined : props.title}
      disabled={disabled || (props.onClick && !hydrated)}
      {...withLook(props)}
    >
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link {...withLook(props)} />;
}
