import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { LeagueBotFragment } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { RankTable } from '@/ui/shared/lists/rank-table';
import { Name, nameTag } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { BotLink, Lead, MatchProgress } from '../bot-facts';

export function LeagueTable({ bots, ownIds }: { bots: LeagueBotFragment[]; ownIds: string[] }): ReactNode {
  const t = useTranslations();
  const widest = Math.max(1, ...bots.map(({ meanNet }) => Math.abs(meanNet ?? 0)));
  const meanCell = ({ meanNet }: LeagueBotFragment): ReactNode => (
    <div className="flex items-center justify-end gap-3 font-bold">
      <Bar share={(meanNet ?? 0) / widest} />
      <span className="md:w-18">
        <Lead of={meanNet} decimals={1} />
      </span>
    </div>
  );
  return (
    <div className="text-sm sm:text-lg">
      <RankTable
        caption={t('workshop.league')}
        words={{
          rank: t('workshop.columns.rank'),
          name: t('workshop.columns.bot'),
          unranked: t('rankings.unranked'),
        }}
        rows={bots}
        isOwn={({ user }) => ownIds.includes(user.id)}
        nameCell={(bot) => <BotAndAuthor bot={bot} />}
        columns={[
          { title: t('workshop.columns.mean'), className: 'md:w-2/5', cell: meanCell },
          { title: t('workshop.columns.worst'), className: 'w-0', cell: (bot) => <Lead of={bot.worstNet} /> },
        ]}
      />
    </div>
  );
}

function BotAndAuthor({ bot }: { bot: LeagueBotFragment }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex items-center gap-2 sm:gap-3">
      <BotFace name={bot.user.name} className="size-8 sm:size-10" />
      <div className="min-w-0 leading-tight">
        <BotLink name={bot.user.name} />{' '}
        {bot.open && <Badge className="max-sm:hidden">{t('workshop.openSource')}</Badge>}
        <p className="line-clamp-1 text-sm break-all text-muted">
          {t.rich('workshop.by', { author: nameTag(bot.authorName) })}
        </p>
        {bot.rank === null && <MatchProgress bot={bot} />}
      </div>
    </div>
  );
}

/** Grows from the middle: `share` is from −1 to 1. */
function Bar({ share }: { share: number }): ReactNode {
  return (
    <span className="relative h-5 grow max-md:hidden">
      <span
        style={{ width: `${50 * Math.abs(share)}%` }}
        className={clsx(
          'absolute inset-y-0 border-2 border-ink transition-[width]',
          share < 0 ? 'right-1/2 rounded-l-full bg-red' : 'left-1/2 rounded-r-full bg-green',
        )}
      />
    </span>
  );
}

const STEPS = [
  { column: 'col-start-2', face: 'size-18 sm:size-28', block: 'h-18 bg-gold sm:h-24' },
  { column: 'col-start-1', face: 'size-14 -rotate-6 sm:size-22', block: 'h-13 bg-cream sm:h-17' },
  { column: 'col-start-3', face: 'size-14 rotate-6 sm:size-22', block: 'h-10 bg-red sm:h-13' },
];

/** The first three, as a poster. The table says the same, so screen readers skip it. */
export function Podium({ bots }: { bots: LeagueBotFragment[] }): ReactNode {
  const placed = bots.filter(({ rank }) => rank !== null);
  if (placed.length < STEPS.length) return null;
  return (
    <div
      aria-hidden
      className="overflow-clip rounded-3xl border-4 border-ink bg-blue bg-[repeating-conic-gradient(at_50%_100%,#fff3_0_7.5deg,#fff0_0_15deg)] px-2 pt-4 text-ink shadow-poster dark:border-line"
    >
      <div className="mx-auto grid max-w-2xl grid-cols-3 items-end gap-2">
        {STEPS.map(({ column, face, block }, place) => {
          const bot = placed[place];
          return (
            bot && (
              <div
                key={bot.user.id}
                className={clsx('row-start-1 flex min-w-0 animate-pop flex-col items-center', column)}
              >
                <Name className="max-w-full truncate font-extrabold sm:text-2xl">{bot.user.name}</Name>
                <BotFace name={bot.user.name} className={face} />
                <p
                  className={clsx(
                    'grid w-full place-content-center rounded-t-xl border-3 border-b-0 border-ink font-display text-xl sm:text-3xl',
                    block,
                  )}
                >
                  <Lead of={bot.meanNet} decimals={1} />
                </p>
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
