'use client';

import { useOffline } from 'next/offline';
import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { LANGUAGE_COOKIE } from '@/lib/page-protocol';
import { SECOND, YEAR } from '@/lib/time';
import { LANGUAGES } from '@/lib/words/languages';
import { announceViewerChange } from '../api/viewer-changes';
import { useHydrated } from '../kit/use-hydrated';

export function LanguageSwitch(): ReactNode {
  const t = useT();
  const offline = useOffline();
  const [chosen, setChosen] = useState<string>();

  function choose(language: string): void {
    document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${YEAR / SECOND}; samesite=lax`;
    setChosen(language);
    announceViewerChange();
  }

  return (
    <>
      <select
        translate="no"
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
      {offline && chosen && chosen !== t.language && (
        <p role="status" className="w-full font-bold text-text">
          {t('You are offline. The language changes when you are back.')}
        </p>
      )}
    </>
  );
}
