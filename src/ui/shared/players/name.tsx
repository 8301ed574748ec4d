import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { type Translate, useT } from '#words';
import { DELETED_NAME, REMOVED_NAME } from '@/lib/names/placeholders';

const STACKED_MARKS = /\p{M}{2}/u;

/** A name for plain text, such as a label: as it was typed, or a placeholder in the reader's language. */
export function nameText(t: Translate, name: string): string {
  if (name === DELETED_NAME) return t('[deleted]');
  return name === REMOVED_NAME ? t('[removed]') : name;
}

/** Text that a user chose. Browsers leave it untranslated, and it cannot reorder or cover the words around it. */
export function Name({ children, className }: { children?: string; className?: string }): ReactNode {
  const name = nameText(useT(), children ?? '');
  return (
    <bdi
      translate="no"
      className={clsx(
        // Clipping needs an inline block, which wraps less well, so only names with stacked accents get it.
        STACKED_MARKS.test(name) &&
          'inline-block [clip-path:inset(-0.15em_-100vw)] [text-decoration:inherit]',
        className,
      )}
    >
      {name}
    </bdi>
  );
}
