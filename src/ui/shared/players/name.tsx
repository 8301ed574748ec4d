import clsx from 'clsx';
import type { ReactNode } from 'react';

/** A name as its owner typed it. It cannot reorder the words around it, nor reach into the lines above and below. */
export function Name({ children, className }: { children: ReactNode; className?: string }): ReactNode {
  return <bdi className={clsx('[clip-path:inset(-0.15em_-100vw)]', className)}>{children}</bdi>;
}
