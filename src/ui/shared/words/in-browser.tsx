'use client';

// What `#words` means in a client component.
import { createContext, type ReactNode, use, useMemo } from 'react';
import type { Language } from '@/lib/words/languages';
import type { Catalogue } from '@/lib/words/translator';
import { type Translate, translate } from './translate';

export type { Translate };

const Words = createContext(translate('en', {}));

interface WordsProviderProps {
  language: Language;
  catalogue: Catalogue;
  children: ReactNode;
}

export function WordsProvider({ language, catalogue, children }: WordsProviderProps): ReactNode {
  return (
    <Words value={useMemo(() => translate(language, catalogue), [language, catalogue])}>{children}</Words>
  );
}

export function useT(): Translate {
  return use(Words);
}
