import { clsx } from 'clsx';
import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';

const FILLS = ['bg-red', 'bg-blue', 'bg-green'];

/** A name's first letter, on a colour that the name picks. It is sized by the text around it. */
export function Monogram({ name }: { name: string }): ReactNode {
  const letters = [...name];
  return (
    <span
      aria-hidden
      translate="no"
      className={clsx(
        'grid size-[2em] shrink-0 -rotate-4 place-items-center rounded-[0.55em] border-[0.14em] border-ink font-display text-[1.25em]/none text-ink uppercase',
        FILLS[sumBy(letters, (letter) => letter.charCodeAt(0)) % FILLS.length],
      )}
    >
      {letters[0]}
    </span>
  );
}
