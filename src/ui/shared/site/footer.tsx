import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LanguageSwitch } from './language-switch';

export function Footer(): ReactNode {
  const t = useTranslations();
  return (
    <footer className="mt-10 flex flex-wrap items-center justify-center gap-x-6 gap-y-3 py-6 text-center text-sm text-muted">
      <p>{t('frame.rules')}</p>
      <Link href="/explorer" prefetch={false} className="link sm:hidden squat:inline">
        {t('frame.api')}
      </Link>
      <LanguageSwitch />
    </footer>
  );
}
