import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const STACKED_MARKS = /\p{M}{2}/u;

/** A name as its owner typed it. It cannot reorder the words around it, nor reach into the lines above and below. */
export function Name({ children, className }: { children: ReactNode; className?: string }): ReactNode {
  // Only where needed: to be clipped, a name must be one box, which wraps less well.
  const towers = typeof children === 'string' && STACKED_MARKS.test(children);
  return (
    <bdi
      className={clsx(
        towers && 'inline-block [clip-path:inset(-0.15em_-100vw)] [text-decoration:inherit]',
        className,
      )}
    >
      {children}
    </bdi>
  );
}
