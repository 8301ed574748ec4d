import type { Language } from './languages';
import type { Catalogue } from './translator';

const LOADERS: Record<Language, () => Promise<{ default: Catalogue }>> = {
  en: () => Promise.resolve({ default: {} }),
  es: () => import('../../../messages/es.json'),
  de: () => import('../../../messages/de.json'),
  fr: () => import('../../../messages/fr.json'),
  ja: () => import('../../../messages/ja.json'),
  zh: () => import('../../../messages/zh.json'),
};

export async function loadCatalogue(language: Language): Promise<Catalogue> {
  return (await LOADERS[language]()).default;
}
