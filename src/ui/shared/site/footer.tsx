import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '../kit/link';
import { LanguageSwitch } from './language-switch';

export function Footer(): ReactNode {
  const t = useTranslations();
  return (
    <footer className="mt-2 flex flex-wrap items-center justify-center gap-x-6 gap-y-2 py-4 text-center text-sm text-muted sm:mt-10 sm:py-6">
      <p className="text-balance">{t('frame.rules')}</p>
      <Link href="/games" className="link md:hidden squat:inline">
        {t('frame.games')}
      </Link>
      <Link href="/explorer" className="link">
        {t('frame.api')}
      </Link>
      <LanguageSwitch />
    </footer>
  );
}
