import { Refusal } from '@/lib/refusal';
import { type Language, languageOf, LANGUAGES } from '@/lib/words/languages';

export function parseLanguage(tag: string): Language {
  const language = languageOf(tag);
  if (!language) throw new Refusal('UNKNOWN_LANGUAGE', { known: Object.keys(LANGUAGES).join(', ') });
  return language;
}
