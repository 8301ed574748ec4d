import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { LeagueBotFragment } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { TONES } from '@/ui/shared/kit/tones';
import { Name } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { BotLink } from '../bot-link';
import { Lead } from '../lead';
import { MatchProgress } from '../standing';

const MEDALS = [TONES.gold, TONES.blue, TONES.red];

export function LeagueTable({ bots, ownIds }: { bots: LeagueBotFragment[]; ownIds: unknown[] }): ReactNode {
  const t = useTranslations();
  const widest = Math.max(1, ...bots.map(({ meanNet }) => Math.abs(meanNet ?? 0)));
  return (
    <table className="w-full text-sm tabular-nums sm:text-lg [&_:is(td,th)]:px-1 [&_:is(td,th)]:py-2 sm:[&_:is(td,th)]:px-3">
      <caption className="sr-only">{t('workshop.league')}</caption>
      <thead className="border-b-3 border-line font-display tracking-wide **:font-normal">
        <tr>
          <th scope="col" className="w-0">
            <span className="max-sm:sr-only">{t('workshop.rank')}</span>
          </th>
          <th scope="col" className="text-left">
            {t('workshop.bot')}
          </th>
          <th scope="col" className="text-right md:w-2/5">
            {t('workshop.mean')}
          </th>
          <th scope="col" className="w-0 text-right">
            {t('workshop.worst')}
          </th>
        </tr>
      </thead>
      <tbody className="divide-y-2 divide-line/15">
        {bots.map((bot) => (
          <Row key={bot.user.id} bot={bot} widest={widest} isOwn={ownIds.includes(bot.user.id)} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ bot, widest, isOwn }: { bot: LeagueBotFragment; widest: number; isOwn: boolean }): ReactNode {
  const t = useTranslations();
  const { rank, user, meanNet } = bot;
  const medal = rank && MEDALS[rank - 1];
  return (
    <tr className={clsx(isOwn && 'bg-gold/25')}>
      <td className="text-center font-display sm:text-xl">
        <span
          className={clsx(
            medal && [
              'inline-grid size-7 -rotate-6 place-content-center rounded-full border-2 sm:size-9',
              medal,
            ],
          )}
        >
          {rank ?? '–'}
        </span>
      </td>
      <th scope="row" className="text-left font-normal">
        <div className="flex items-center gap-2 sm:gap-3">
          <BotFace name={user.name} className="size-8 sm:size-10" />
          <div className="min-w-0 leading-tight">
            <BotLink name={user.name} />{' '}
            {bot.open && <Badge className="max-sm:hidden">{t('workshop.openSource')}</Badge>}
            <p className="line-clamp-1 text-sm break-all text-muted">
              {t.rich('workshop.by', { author: () => <Name>{bot.authorName}</Name> })}
            </p>
            {rank === null && <MatchProgress bot={bot} />}
          </div>
        </div>
      </th>
      <td className="text-right font-bold">
        <div className="flex items-center justify-end gap-3">
          <Bar share={(meanNet ?? 0) / widest} />
          <span className="md:w-18">
            <Lead of={meanNet} decimals={1} />
          </span>
        </div>
      </td>
      <td className="text-right">
        <Lead of={bot.worstNet} />
      </td>
    </tr>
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
