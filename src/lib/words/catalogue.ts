import type { createTranslator } from 'next-intl';
import type * as english from '../../../messages/en';
import type { Language } from './languages';

/** All the messages of one language, by part. The English files give the keys their types. */
export type Catalogue = typeof english;

/** What `useTranslations()` returns, for a function that is not a component. */
export type Translate = ReturnType<typeof createTranslator<Catalogue>>;

/** Such as "lobby.quickMatch". */
export type MessageKey = Parameters<Translate>[0];

declare module 'next-intl' {
  interface AppConfig {
    Locale: Language;
    Messages: Catalogue;
  }
}
