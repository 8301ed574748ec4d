import { pick } from 'es-toolkit';
import type { Metadata } from 'next';
import { NextIntlClientProvider, useMessages } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Catalogue, MessageKey } from '@/lib/words/catalogue';

interface WordsProps {
  /** Those that the client components inside use. `frame` always comes too. */
  parts: readonly (keyof Catalogue)[];
  children: ReactNode;
}

/** Sends the browser some parts of the catalogue. Server components have all of it without this. */
export function Words({ parts, children }: WordsProps): ReactNode {
  const messages = pick(useMessages(), ['frame', ...parts]);
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}

/** Makes a page's `generateMetadata`. */
export function titled(title: MessageKey, description?: MessageKey): () => Promise<Metadata> {
  return async () => {
    const t = await getTranslations();
    return { title: t(title), ...(description && { description: t(description) }) };
  };
}
