'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useOffline } from 'next/offline';
import { type ReactNode, useState } from 'react';
import { LANGUAGE_COOKIE } from '@/lib/page-protocol';
import { SECOND, YEAR } from '@/lib/time';
import { LANGUAGES } from '@/lib/words/languages';
import { announceViewerChange } from '../api/viewer-changes';
import { useHydrated } from '../kit/hooks';

export function LanguageSwitch(): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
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
        key={locale}
        aria-label={t('frame.language')}
        defaultValue={locale}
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
      {offline && chosen && chosen !== locale && (
        <p role="status" className="w-full font-bold text-text">
          {t('frame.languageOffline')}
        </p>
      )}
    </>
  );
}
