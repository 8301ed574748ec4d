'use client';

import { memoize } from 'es-toolkit';
import { type ReactNode, use } from 'react';
import { loadCatalogue } from '@/lib/words/catalogues';
import { useT, WordsProvider } from './in-browser';

const catalogueOf = memoize(loadCatalogue);
const NONE = {};

/** A page comes with the words of the header and of hotseat play. Any other client component needs this around it. */
export function AllWords({ children }: { children: ReactNode }): ReactNode {
  const { language } = useT();
  return (
    <WordsProvider language={language} catalogue={language === 'en' ? NONE : use(catalogueOf(language))}>
      {children}
    </WordsProvider>
  );
}
