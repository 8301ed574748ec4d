// next-intl calls this once for each request. `next.config.mjs` tells it where to find it.
import { memoize } from 'es-toolkit';
import Negotiator from 'negotiator';
import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { LANGUAGE_COOKIE } from '@/lib/page-protocol';
import type { Catalogue } from '@/lib/words/catalogue';
import { type Language, languageOf } from '@/lib/words/languages';
import * as english from '../../../../messages/en';

/** The one chosen in the footer, or else the first of the browser's that the site has. */
async function readLanguage(): Promise<Language> {
  const accepted = new Negotiator({
    headers: { 'accept-language': (await headers()).get('accept-language') ?? '' },
  });
  const wanted = [(await cookies()).get(LANGUAGE_COOKIE)?.value, ...accepted.languages()];
  return wanted.map(languageOf).find(Boolean) ?? 'en';
}

const loadCatalogue = memoize(async (language: Language) => {
  const parts = Object.keys(english).map(async (part) => {
    const file = (await import(`../../../../messages/${language}/${part}.json`)) as { default: object };
    return [part, file.default] as const;
  });
  return Object.fromEntries(await Promise.all(parts)) as Catalogue;
});

export default getRequestConfig(async () => {
  const locale = await readLanguage();
  return { locale, messages: await loadCatalogue(locale) };
});
