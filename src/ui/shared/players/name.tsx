import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DELETED_NAME, REMOVED_NAME } from '@/lib/names/placeholders';
import type { Translate } from '@/lib/words/catalogue';

const STACKED_MARKS = /\p{M}{2}/u;

/** A name for plain text, such as a label: as it was typed, or a placeholder in the reader's language. */
export function nameText(t: Translate, name: string): string {
  if (name === DELETED_NAME) return t('frame.deletedName');
  return name === REMOVED_NAME ? t('frame.removedName') : name;
}

/** Text that a user chose. Browsers leave it untranslated, and it cannot reorder or cover the words around it. */
export function Name({ children, className }: { children?: string; className?: string }): ReactNode {
  const name = nameText(useTranslations(), children ?? '');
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

/** Fills a tag of a `t.rich` message with a name. */
export function nameTag(name: string | undefined, className?: string): () => ReactNode {
  return function Tag() {
    return <Name className={className}>{name}</Name>;
  };
}
