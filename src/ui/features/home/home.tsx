import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Backdrop } from '@/ui/shared/ring/backdrop';
import { Hand } from '@/ui/shared/ring/hand';
import { Ladder } from './ladder';
import { Rooms } from './rooms';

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
