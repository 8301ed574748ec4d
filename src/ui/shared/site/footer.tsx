import Link from 'next/link';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { LanguageSwitch } from './language-switch';

export function Footer(): ReactNode {
  const t = useT();
  return (
    <footer className="mt-10 flex flex-wrap items-center justify-center gap-x-6 gap-y-3 py-6 text-center text-sm text-muted">
      <p>{t('Rock crushes scissors. Scissors cut paper. Paper covers rock.')}</p>
      <Link href="/explorer" prefetch={false} className="link sm:hidden squat:inline">
        {t('API')}
      </Link>
      <LanguageSwitch />
    </footer>
  );
}
