import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { LeagueBotFragment } from '@/ui/shared/api/generated/graphql';

/** How far the league has got with a bot's matches. */
export function MatchProgress({ bot: { played, pending } }: { bot: LeagueBotFragment }): ReactNode {
  const t = useTranslations();
  const total = played + pending;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 text-sm font-normal">
      <span aria-hidden className="h-3.5 w-20 overflow-clip rounded-full border-2 border-line bg-surface">
        <span
          className="block h-full bg-blue transition-[width]"
          style={{ width: `${(100 * played) / Math.max(total, 1)}%` }}
        />
      </span>
      {t('workshop.progress', { played, total })}
    </span>
  );
}

/** A bot's place in its league, in a few words. */
export function Standing({ bot }: { bot: LeagueBotFragment }): ReactNode {
  const t = useTranslations();
  if (!bot.inLeague) return t('workshop.unplaced');
  return bot.rank === null ? <MatchProgress bot={bot} /> : t('workshop.place', { rank: bot.rank });
}
