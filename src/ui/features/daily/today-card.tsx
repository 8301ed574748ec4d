'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DAILY_ROUNDS, isFinished, streakOn, throwsOn } from '@/lib/daily/tries';
import { Badge } from '@/ui/shared/kit/badge';
import { Link } from '@/ui/shared/kit/link';
import { useStored } from '@/ui/shared/kit/stored';
import { TONES } from '@/ui/shared/kit/tones';
import { MysteryFace } from './mystery-face';
import { storedTries, useToday } from './stores';

/** The way to today's opponent from the home page. */
export function TodayCard(): ReactNode {
  const t = useTranslations();
  const tries = useStored(storedTries);
  const day = useToday();
  const played = day ? throwsOn(tries, day).length : 0;
  const finished = day !== null && isFinished(tries, day);
  const streak = day ? streakOn(tries, day) : 0;
  const invitation =
    played > 0 ? t('daily.playOn', { round: played + 1, rounds: DAILY_ROUNDS }) : t('daily.invitation');
  return (
    <Link
      href="/today"
      className={clsx(
        'group relative flex items-center gap-3 rounded-2xl border-3 px-3 py-2 shadow-poster transition-transform hover:-translate-y-1 md:gap-5 md:px-6',
        TONES[finished ? 'plain' : 'green'],
      )}
    >
      <MysteryFace className="size-14 transition-transform group-hover:-rotate-6 md:size-20" />
      <div className="min-w-0">
        <h2 className="font-display text-2xl/7 md:text-3xl">{t('daily.title')}</h2>
        <p className="text-sm/tight font-semibold md:text-base/tight">
          {finished ? t('daily.done') : invitation}
        </p>
      </div>
      {streak > 0 && (
        <Badge tone="gold" className="absolute -top-4 right-2 rotate-3">
          {t('daily.streak', { days: streak })}
        </Badge>
      )}
    </Link>
  );
}
