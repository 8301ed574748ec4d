import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import type { ClubProps } from '../club';
import { Champion } from '../honours';

export function Tournaments({ club, className }: ClubProps & { className: string }): ReactNode {
  const t = useTranslations();
  const tournaments = [...club.coming.nodes, ...club.past.nodes];
  const allOfThem = `/tournaments?club=${club.id}`;
  return (
    <Panel
      title={t('frame.tournaments')}
      className={className}
      actions={
        <LinkButton size="small" href={allOfThem} prefetch={false}>
          {t('clubs.hostOne')}
        </LinkButton>
      }
    >
      {tournaments.length === 0 && <p className="text-muted">{t('clubs.noTournaments')}</p>}
      <ul className="-my-2 divide-y-2 divide-line/15">
        {tournaments.map(({ code, name, status, startsAt, entrantCount, winnerName }) => (
          <li key={code} className="flex items-center justify-between gap-3 py-2">
            <div className="min-w-0">
              <Link
                // Without `results`, the page goes on to the tournament that followed.
                href={tournamentPath(code) + (status === 'FINISHED' ? '?results' : '')}
                prefetch={false}
                className="text-lg link wrap-anywhere"
              >
                <Name>{name}</Name>
              </Link>
              <p className="text-sm text-muted">
                {t('clubs.playerCount', { count: entrantCount })}
                {status === 'OPEN' && startsAt && (
                  <>
                    {' · '}
                    <LocalTime moment={startsAt} form="minute" />
                  </>
                )}
              </p>
            </div>
            {status === 'OPEN' && <Badge tone="green">{t('clubs.coming')}</Badge>}
            {status === 'RUNNING' && <Badge tone="gold">{t('clubs.onNow')}</Badge>}
            {winnerName && (
              <p className="max-w-1/2 shrink-0 text-lg">
                <span className="sr-only">{t('clubs.champion')}</span>
                <Champion name={winnerName} />
              </p>
            )}
          </li>
        ))}
      </ul>
      {club.past.pageInfo.hasNextPage && (
        <Link href={allOfThem} prefetch={false} className="mt-4 inline-block link">
          {t('clubs.earlierTournaments')}
        </Link>
      )}
    </Panel>
  );
}
