import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '../kit/link';
import { JumpLink } from './jump-link';
import { Nav } from './nav';

/** `children` go at the end of the bar: the place for who is signed in. */
export function Header({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslations();
  return (
    <header className="flex flex-wrap items-center gap-x-4 gap-y-1 py-2 sm:py-3 squat:py-1">
      <JumpLink
        to="main"
        className="absolute top-2 z-10 -translate-y-20 rounded-lg bg-gold p-3 font-bold text-ink focus:translate-y-0"
      >
        {t('frame.skipToContent')}
      </JumpLink>
      <Link
        href="/"
        translate="no"
        className="mr-auto flex items-center gap-2 rounded-lg font-display text-2xl sm:text-3xl squat:text-xl"
      >
        <span
          className="size-9 rounded-xl border-3 border-ink bg-cover sm:size-11 squat:size-9"
          style={{ backgroundImage: 'url(/icon.svg)' }}
        />
        Roshambo
      </Link>
      <Nav />
      {children}
    </header>
  );
}
