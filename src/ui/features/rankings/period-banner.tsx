import type { ReactNode } from 'react';
import type { PeriodKind } from '@/lib/calendar';
import type { LeaderboardQuery } from '@/ui/shared/api/generated/graphql';
import { LinkButton } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { LinkProgress } from '@/ui/shared/kit/progress';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { type Board, boardAddress } from './board';

const NAMES: Record<PeriodKind, { present: string; last: string }> = {
  TODAY: { present: 'Today', last: 'Yesterday' },
  THIS_WEEK: { present: 'This week', last: 'Last week' },
  THIS_MONTH: { present: 'This month', last: 'Last month' },
};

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
  const { present, last } = NAMES[kind];
  const winners = lastTable.filter(({ rank }) => rank === 1);
  const [best] = winners;
  return (
    <dl className="grid gap-4 md:grid-cols-2">
      <div className={`${CARD} border-line bg-surface`}>
        <dt className="font-display text-xl">{board.previous ? `${last} ended` : `${present} ends`}</dt>
        <dd className="text-lg font-bold">
          <LocalTime moment={endsAt} form="minute" />
        </dd>
      </div>
      <div className={`${CARD} border-ink bg-gold text-ink **:outline-ink`}>
        <dt className="font-display text-xl">
          {last}’s {winners.length > 1 ? 'winners' : 'winner'}
        </dt>
        <dd className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 text-lg">
          {best ? (
            <p className="min-w-0">
              {winners.slice(0, WINNERS_NAMED).map(({ user }) => (
                <span key={user.id}>
                  <PlayerLink user={user} />,{' '}
                </span>
              ))}
              {winners.length > WINNERS_NAMED && 'and more, '}
              <span className="whitespace-nowrap">
                {winners.length > 1 && 'each '}with {best.wins}–{best.losses}
              </span>
            </p>
          ) : (
            'Nobody was ranked.'
          )}
          {best && !board.previous && (
            <LinkButton
              href={boardAddress({ ...board, previous: true, search: '' })}
              prefetch={false}
              size="small"
            >
              Final table
              <LinkProgress />
            </LinkButton>
          )}
        </dd>
      </div>
    </dl>
  );
}
