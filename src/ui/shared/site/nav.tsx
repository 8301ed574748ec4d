'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

const SECTIONS = [
  { href: '/', label: 'Play', paths: /^\/(hotseat|cpu)?$/ },
  { href: '/lobby', label: 'Lobby', paths: /^\/lobby/ },
  { href: '/leaderboard', label: 'Leaderboard', paths: /^\/(leaderboard|players)/ },
  { href: '/games', label: 'Games', paths: /^\/games/ },
  { href: '/explorer', label: 'API', paths: /^\/explorer/ },
  { href: '/account', label: 'Account', paths: /^\/account/ },
];

export function Nav(): ReactNode {
  const path = usePathname();
  return (
    <nav
      aria-label="Main"
      className="order-last flex w-full flex-wrap justify-between md:order-none md:w-auto md:gap-1 squat:order-none squat:w-auto"
    >
      {SECTIONS.map(({ href, label, paths }) => (
        <Link
          key={href}
          href={href}
          // Prefetching would make local play download the online pages' code.
          prefetch={false}
          aria-current={paths.test(path) && 'page'}
          className="rounded-lg px-1 py-1.5 font-display text-sm hover:bg-sunken aria-[current=page]:bg-text aria-[current=page]:text-page sm:px-3 sm:text-lg squat:px-1.5 squat:text-sm"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
