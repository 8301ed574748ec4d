import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PeriodKind } from '@/lib/calendar';
import type { LeaderboardQuery } from '@/ui/shared/api/generated/graphql';
import { LinkButton } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { LinkProgress } from '@/ui/shared/kit/progress';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { type Board, boardAddress } from './board';

/** One fewer than the page asks for, so that it can tell when there are more. */
const WINNERS_NAMED = 10;

const CARD = 'min-w-0 rounded-2xl border-3 px-4 py-3 shadow-poster';

interface PeriodBannerProps {
  board: Board;
  kind: PeriodKind;
  endsAt: string;
  lastTable: NonNullable<LeaderboardQuery['lastTable']>['nodes'];
}

export function PeriodBanner({ board, kind, endsAt, lastTable }: PeriodBannerProps): ReactNode {
  const t = useTranslations();

  const winners = lastTable.filter(({ rank }) => rank === 1);
  const [best] = winners;
  return (
    <dl className="grid gap-4 max-md:order-last md:grid-cols-2">
      <div className={`${CARD} border-line bg-surface`}>
        <dt className="font-display text-xl">
          {t(board.previous ? `rankings.ended.${kind}` : `rankings.ends.${kind}`)}
        </dt>
        <dd className="text-lg font-bold">
          <LocalTime moment={endsAt} form="minute" />
        </dd>
      </div>
      <div className={`${CARD} border-ink bg-gold text-ink **:outline-ink`}>
        <dt className="font-display text-xl">
          {t(`rankings.winners.${kind}`, { count: winners.length || 1 })}
        </dt>
        <dd className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 text-lg">
          {best ? (
            <p className="min-w-0">
              {winners.slice(0, WINNERS_NAMED).map(({ user }) => (
                <span key={user.id}>
                  <PlayerLink user={user} />,{' '}
                </span>
              ))}
              {winners.length > WINNERS_NAMED && `${t('rankings.andMore')} `}
              <span className="whitespace-nowrap">
                {t(winners.length > 1 ? 'rankings.eachWithRecord' : 'rankings.withWinsLosses', {
                  wins: best.wins,
                  losses: best.losses,
                })}
              </span>
            </p>
          ) : (
            t('rankings.noWinner')
          )}
          {best && !board.previous && (
            <LinkButton href={boardAddress({ ...board, previous: true, search: '' })} size="small">
              {t('rankings.finalTable')}
              <LinkProgress />
            </LinkButton>
          )}
        </dd>
      </div>
    </dl>
  );
}
