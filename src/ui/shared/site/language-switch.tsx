'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import { LANGUAGE_COOKIE } from '@/lib/page-protocol';
import { SECOND, YEAR } from '@/lib/time';
import { LANGUAGES } from '@/lib/words/languages';
import { announceViewerChange } from '../api/viewer-changes';
import { useHydrated } from '../kit/use-hydrated';

export function LanguageSwitch(): ReactNode {
  const t = useT();

  function choose(language: string): void {
    document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${YEAR / SECOND}; samesite=lax`;
    announceViewerChange();
  }

  return (
    <select
      key={t.language}
      aria-label={t('Language')}
      defaultValue={t.language}
      disabled={!useHydrated()}
      onChange={({ target }) => choose(target.value)}
      className="min-h-10 cursor-pointer rounded-xl border-2 border-line bg-surface px-2 font-bold text-text"
    >
      {Object.entries(LANGUAGES).map(([language, name]) => (
        <option key={language} value={language} lang={language}>
          {name}
        </option>
      ))}
    </select>
  );
}
