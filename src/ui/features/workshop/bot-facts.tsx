import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Fault, faultValues } from '@/lib/bots/fault';
import type { LeagueBotFragment } from '@/ui/shared/api/generated/graphql';
import { NameLink } from '@/ui/shared/players/player-link';
import { botPath } from './paths';

export function BotLink({ name, className }: { name: string; className?: string }): ReactNode {
  return <NameLink href={botPath(name)} name={name} className={className} />;
}

/** Rounds won less rounds lost, with its sign. A dash while there is none. */
export function Lead({ of, decimals = 0 }: { of: number | null; decimals?: number }): ReactNode {
  const format = useFormatter();
  if (of === null) return '–';
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return format.number(of, { signDisplay: 'exceptZero', ...digits }).replace('-', '−');
}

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
export function LeaguePlace({ bot }: { bot: LeagueBotFragment }): ReactNode {
  const t = useTranslations();
  if (!bot.inLeague) return t('workshop.unplaced');
  return bot.rank === null ? <MatchProgress bot={bot} /> : t('workshop.place', { rank: bot.rank });
}

/** Where a bot stopped, and why. */
export function FaultText({ fault }: { fault: Fault }): ReactNode {
  const t = useTranslations();
  const { line, round, detail, max } = faultValues(fault);
  return (
    <>
      {fault.reason !== 'BOT_TOO_SLOW' && (
        <b>{line === null ? t('workshop.atRound', { round }) : t('workshop.atLine', { line, round })} </b>
      )}
      {t(`reasons.${fault.reason}`, { detail, max: max ?? 0 })}
    </>
  );
}
