import { pick } from 'es-toolkit';
import Negotiator from 'negotiator';
import type { Metadata } from 'next';
import { cookies, headers } from 'next/headers';
import { cache } from 'react';
import { LANGUAGE_COOKIE } from '@/lib/page-protocol';
import { loadCatalogue } from '@/lib/words/catalogues';
import { type Language, languageOf } from '@/lib/words/languages';
import type { Message } from '@/lib/words/message';
import type { Catalogue } from '@/lib/words/translator';
import FIRST_WORDS from './generated/first-words.json';
import { type Translate, translate } from './translate';

/** The one chosen in the footer, or else the first of the browser's that the site has. */
async function readLanguage(): Promise<Language> {
  const accepted = new Negotiator({
    headers: { 'accept-language': (await headers()).get('accept-language') ?? '' },
  });
  const wanted = [(await cookies()).get(LANGUAGE_COOKIE)?.value, ...accepted.languages()];
  return wanted.map(languageOf).find(Boolean) ?? 'en';
}

/** For async components. The others call `useT`. */
export const loadT = cache(async (): Promise<Translate> => {
  const language = await readLanguage();
  return translate(language, await loadCatalogue(language));
});

/** What the header and hotseat play need, which is small enough to come with every page. */
export async function loadFirstWords(): Promise<{ language: Language; catalogue: Catalogue }> {
  const { language } = await loadT();
  return { language, catalogue: pick(await loadCatalogue(language), FIRST_WORDS) };
}

/** Makes a page's `generateMetadata`. */
export function titled(title: Message, description?: Message): () => Promise<Metadata> {
  return async () => {
    const t = await loadT();
    return { title: t(title), ...(description && { description: t(description) }) };
  };
}
