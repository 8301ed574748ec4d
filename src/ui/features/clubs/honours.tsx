import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { Name } from '@/ui/shared/players/name';

/** Someone who won a month or a tournament, after a cup. */
export function Champion({ name }: { name: string }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-[0.3em] font-extrabold">
      <svg
        aria-hidden
        viewBox="0 0 24 24"
        strokeLinejoin="round"
        className="size-[1.35em] shrink-0 fill-gold stroke-line stroke-2"
      >
        <path d="M7 5H2.5c0 4 1.5 6 5 6.5M17 5h4.5c0 4-1.5 6-5 6.5" className="fill-none" />
        <path d="M6.5 2.5h11V9c0 3-1.5 5-4 5.8V18h3v3.5h-9V18h3v-3.2C8 14 6.5 12 6.5 9z" />
      </svg>
      <Name className="truncate">{name}</Name>
    </span>
  );
}

/** `firstDay` is a date such as 2030-01-01. */
export function Month({ firstDay }: { firstDay: string }): ReactNode {
  return useFormatter().dateTime(new Date(firstDay), { month: 'long', year: 'numeric', timeZone: 'UTC' });
}
