import { mapValues, memoize } from 'es-toolkit';
import { IntlMessageFormat } from 'intl-messageformat';
import { isolate } from '../isolate';
import type { Language } from './languages';
import type { Message } from './message';

/** Translations, by their English. */
export type Catalogue = Readonly<Record<string, string>>;

export type Text = string | Message<unknown>;

export interface Translator {
  (text: Text, values?: Readonly<Record<string, string | number | null | undefined>>): string;
  language: Language;
  /** For values that are not text. They come back in their places among the strings. */
  parts(text: Text, values: object): unknown[];
}

/** Tells apart the meanings of one English word, as in "Back|to the round before". */
const SENSE = /\|.*/;

const formats = new Map<string, IntlMessageFormat>();
const numbers = memoize((language: Language) => new Intl.NumberFormat(language));

function formatOf(pattern: string, language: Language): IntlMessageFormat {
  const key = `${language} ${pattern}`;
  const format = formats.get(key) ?? new IntlMessageFormat(pattern, language);
  formats.set(key, format);
  return format;
}

export function formatCount(count: number, language: Language): string {
  return numbers(language).format(count);
}

/** Text among the values may be a name, so it is kept from reordering the words around it. */
export function translator(
  language: Language,
  catalogue: Catalogue,
  onMissing?: (english: string) => void,
): Translator {
  function parts(text: Text, values?: object): unknown[] {
    const english = typeof text === 'string' ? text : text.english;
    if (language !== 'en' && !catalogue[english]) onMissing?.(english);
    const pattern = catalogue[english] ?? english.replace(SENSE, '');
    if (!values) return [pattern];
    const isolated = mapValues(values, (value: unknown) =>
      typeof value === 'string' ? isolate(value) : value,
    );
    return [formatOf(pattern, language).format<unknown>(isolated)].flat();
  }
  return Object.assign((text: Text, values?: object) => parts(text, values).join(''), { language, parts });
}

export const english = translator('en', {});
