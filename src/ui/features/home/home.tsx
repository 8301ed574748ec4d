import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Weapon } from '@/lib/weapons';
import { Backdrop } from '@/ui/shared/arena/backdrop';
import { Hand } from '@/ui/shared/arena/hand';
import { type Tone, TONES } from '@/ui/shared/kit/tones';

interface HomeProps {
  /** Goes under the ways to play: the place for a quick match. */
  online?: ReactNode;
  /** Blocks below that. */
  children?: ReactNode;
}

export function Home({ online, children }: HomeProps): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-col gap-8">
      <Hero />
      <div className="grid gap-6 md:grid-cols-2 xl:grid-cols-4">
        <ModeCard href="/hotseat" title={t('home.playAFriend')} weapon="ROCK" tone="red">
          {t('home.hotseatLead')}
        </ModeCard>
        <ModeCard href="/cpu" title={t('home.playTheCpu')} weapon="PAPER" tone="gold">
          {t('home.cpuLead')}
        </ModeCard>
        <ModeCard href="/lobby" title={t('home.playOnline')} weapon="SCISSORS" tone="blue">
          {t('home.onlineLead')}
        </ModeCard>
        <ModeCard href="/tournaments" title={t('home.tournament')} weapon="ROCK" tone="green">
          {t('home.tournamentLead')}
        </ModeCard>
      </div>
      {online}
      {children}
    </div>
  );
}

function Hero(): ReactNode {
  const t = useTranslations();
  return (
    <div className="@container relative isolate overflow-clip rounded-3xl border-4 border-ink shadow-poster dark:border-line">
      <Backdrop />
      <h1 className="relative z-1 -rotate-2 pt-[4cqw] text-center lettering text-[9.5cqw]/none @2xl:text-[8cqw]">
        {t('home.rockPaperScissors')}
      </h1>
      <div className="flex justify-between pt-[3cqw] pb-[4cqw] @2xl:-mt-[2cqw] @2xl:px-[12cqw] @2xl:py-0">
        <Hand arm weapon="SCISSORS" seat={0} className="w-[48cqw] -rotate-8 @2xl:w-[36cqw]" />
        <Hand arm weapon="PAPER" seat={1} className="w-[48cqw] rotate-8 @2xl:w-[36cqw]" />
      </div>
    </div>
  );
}

interface ModeCardProps {
  href: string;
  title: string;
  weapon: Weapon;
  tone: Tone;
  children: ReactNode;
}

function ModeCard({ href, title, weapon, tone, children }: ModeCardProps): ReactNode {
  return (
    <Link
      href={href}
      className={clsx(
        'group flex min-h-28 min-w-0 items-center gap-3 overflow-clip rounded-2xl border-3 py-4 pr-4 shadow-poster transition-transform hover:-translate-y-1 md:min-h-36',
        TONES[tone],
      )}
    >
      <Hand
        arm
        weapon={weapon}
        seat={tone === 'gold' ? 1 : 0}
        facing="right"
        className="w-28 shrink-0 origin-left -rotate-6 transition-transform group-hover:-rotate-16 xl:w-18"
      />
      <div className="min-w-0 wrap-anywhere">
        <h2 className="font-display text-2xl md:max-xl:text-3xl">{title}</h2>
        <p className="leading-snug font-semibold">{children}</p>
      </div>
    </Link>
  );
}
