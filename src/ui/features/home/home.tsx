import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Link } from '@/ui/shared/kit/link';
import { TONES } from '@/ui/shared/kit/tones';
import { Backdrop } from '@/ui/shared/ring/backdrop';
import { Hand } from '@/ui/shared/ring/hand';
import { Ladder } from './ladder';

interface HomeProps {
  /** The names of the house players whom the viewer's account has beaten. */
  beaten: string[];
  today: ReactNode;
  /** The viewer's own clubs and games. */
  children: ReactNode;
}

export function Home({ beaten, today, children }: HomeProps): ReactNode {
  return (
    <div className="grid gap-4 *:min-w-0 md:grid-cols-2 md:gap-6">
      <Hero />
      <Ladder onAccount={beaten} />
      {today}
      <div className="col-span-full grid auto-cols-fr gap-3 empty:hidden md:grid-flow-col md:gap-6">
        {children}
      </div>
      <div className="col-span-full">
        <Rooms />
      </div>
    </div>
  );
}

function Hero(): ReactNode {
  const t = useTranslations();
  return (
    <div className="@container relative isolate col-span-full overflow-clip rounded-3xl border-4 border-ink shadow-poster dark:border-line">
      <Backdrop />
      <h1 className="relative z-1 -rotate-2 pt-[4cqw] text-center lettering text-[9.5cqw]/none @2xl:pt-[3cqw] @2xl:text-[7.5cqw] squat:text-[6cqw]">
        {t('home.rockPaperScissors')}
      </h1>
      <div className="flex justify-between pt-[1cqw] pb-14 @2xl:-mt-[2cqw] @2xl:px-[15cqw] @2xl:pt-0 @2xl:pb-[4.5cqw] squat:px-[25cqw] squat:pb-12">
        <Hand arm weapon="SCISSORS" seat={0} className="w-[46cqw] -rotate-8 @2xl:w-[31cqw] squat:w-[22cqw]" />
        <Hand arm weapon="PAPER" seat={1} className="w-[46cqw] rotate-8 @2xl:w-[31cqw] squat:w-[22cqw]" />
      </div>
      <div className="absolute inset-x-0 bottom-4 flex justify-center @2xl:bottom-[2.5cqw]">
        <LinkButton
          href="/play"
          prefetch="auto"
          variant="primary"
          size="large"
          className="min-w-[64cqw] border-4 text-3xl **:fill-ink focus-visible:outline-ink @2xl:min-h-[6.5cqw] @2xl:min-w-[30cqw] @2xl:text-[4cqw]"
        >
          <Icon name="play" />
          {t('home.playNow')}
        </LinkButton>
      </div>
    </div>
  );
}

const ROOMS = [
  {
    key: 'lobby',
    href: '/lobby',
    tone: 'blue',
    icon: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18c-5 5-5 13 0 18c5-5 5-13 0-18M3 12h18',
  },
  { key: 'hotseat', href: '/hotseat', tone: 'red', icon: 'M2 6h20v12H2zM7 14h10M7 10h.1M12 10h.1M17 10h.1' },
  {
    key: 'tournaments',
    href: '/tournaments',
    tone: 'gold',
    icon: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8',
  },
  { key: 'clubs', href: '/c', tone: 'green', icon: 'M5 21V4h14l-3 4.5l3 4.5H5' },
  { key: 'workshop', href: '/workshop', tone: 'red', icon: 'M4 8h16v12H4zM12 8V4M9 13v2M15 13v2' },
  { key: 'rankings', href: '/leaderboard', tone: 'gold', icon: 'M9 20V5h6v15M3 20v-9h6M15 14h6v6H3' },
  { key: 'api', href: '/explorer', tone: 'blue', icon: 'M7 7l-5 5l5 5M17 7l5 5l-5 5M14 5l-4 14' },
] as const;

function Rooms(): ReactNode {
  const t = useTranslations();
  return (
    <ul className="grid rounded-2xl border-3 border-line bg-surface p-1.5 shadow-poster sm:grid-cols-2 md:p-3 lg:grid-cols-12">
      {ROOMS.map(({ key, href, tone, icon }) => (
        <li key={key} className="min-w-0 lg:col-span-3 lg:nth-[-n+3]:col-span-4">
          <Link
            href={href}
            className="group flex items-center gap-3 rounded-xl px-1.5 py-1 hover:bg-sunken md:p-3"
          >
            <svg
              aria-hidden
              viewBox="0 0 24 24"
              strokeWidth={2.2}
              strokeLinecap="round"
              strokeLinejoin="round"
              className={clsx(
                'size-9 shrink-0 rounded-lg border-2 fill-none stroke-ink p-1 transition-transform group-hover:-rotate-6 md:size-12 md:rounded-xl md:border-3 md:p-1.5',
                TONES[tone],
              )}
            >
              <path d={icon} />
            </svg>
            <span className="min-w-0">
              <span className="block font-display text-lg/5 md:text-2xl/7">{t(`home.rooms.${key}`)}</span>{' '}
              <span className="block text-sm/4.5 text-muted">{t(`home.roomLines.${key}`)}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
