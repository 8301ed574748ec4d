'use client';

import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { MessageKey } from '@/lib/words/catalogue';
import { Link } from '../kit/link';

/** A narrow screen has room for the first five. The home page or the footer leads to the rest. */
const SECTIONS: { href: string; label: MessageKey; paths: RegExp }[] = [
  { href: '/play', label: 'frame.play', paths: /^\/(play|cpu|hotseat)$/ },
  { href: '/today', label: 'frame.today', paths: /^\/today/ },
  { href: '/lobby', label: 'frame.lobby', paths: /^\/lobby/ },
  { href: '/tournaments', label: 'frame.tournaments', paths: /^\/(tournaments|t\/)/ },
  { href: '/leaderboard', label: 'frame.leaderboard', paths: /^\/(leaderboard|players)/ },
  { href: '/c', label: 'frame.clubs', paths: /^\/(c|join)(\/|$)/ },
  { href: '/workshop', label: 'frame.workshop', paths: /^\/(workshop|bots|docs)/ },
  { href: '/games', label: 'frame.games', paths: /^\/games/ },
];

export function Nav(): ReactNode {
  const t = useTranslations();
  const path = usePathname();
  return (
    <nav
      aria-label={t('frame.main')}
      className="order-last flex w-full [scrollbar-width:none] justify-between overflow-x-auto p-0.5 whitespace-nowrap lg:order-none lg:w-auto lg:min-w-0 lg:flex-1 lg:justify-end-safe squat:order-none squat:w-auto squat:min-w-0 squat:flex-1"
    >
      {SECTIONS.map(({ href, label, paths }) => (
        <Link
          key={href}
          href={href}
          aria-current={paths.test(path) && 'page'}
          className="rounded-lg px-1 py-1.5 font-display text-sm hover:bg-sunken focus-visible:-outline-offset-2 aria-[current=page]:bg-text aria-[current=page]:text-page max-md:nth-[n+6]:hidden sm:px-2 sm:text-[1.0625rem] squat:px-1.5 squat:text-sm squat:nth-[n+6]:hidden"
        >
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}
