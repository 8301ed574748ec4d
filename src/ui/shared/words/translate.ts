import { createElement, Fragment, type ReactNode } from 'react';
import type { Language } from '@/lib/words/languages';
import { type Catalogue, formatCount, type Text, type Translator, translator } from '@/lib/words/translator';

type Tag = (inside: ReactNode) => ReactNode;

export interface Translate extends Translator {
  /** For a sentence with elements in it. A function stands for a tag, such as `<link>…</link>`. */
  rich(text: Text, values: Record<string, ReactNode | Tag>): ReactNode;
  count(count: number): string;
}

function together(parts: unknown): ReactNode {
  return createElement(Fragment, null, ...(parts as ReactNode[]));
}

export function translate(language: Language, catalogue: Catalogue): Translate {
  const t = translator(language, catalogue, (english) => console.error(`Not translated: ${english}`));
  return Object.assign(t, {
    count: (count: number) => formatCount(count, language),
    rich(text: Text, values: Record<string, ReactNode | Tag>) {
      const filled = Object.entries(values).map(([name, value]) => [
        name,
        typeof value === 'function' ? (inside: unknown[]) => value(together(inside)) : value,
      ]);
      return together(t.parts(text, Object.fromEntries(filled) as object));
    },
  });
}
