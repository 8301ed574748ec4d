'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { ListedTournamentFragment } from '@/ui/shared/api/generated/graphql';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { useAge } from '@/ui/shared/kit/format';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { FORMAT_WORDS } from '../formats/words';
import { StatusBadge } from '../status-badge';

export function TournamentList({
  title,
  tournaments,
}: {
  title: string;
  tournaments: ListedTournamentFragment[];
}): ReactNode {
  const t = useTranslations();
  const ageOf = useAge();
  if (tournaments.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className="divide-y-2 divide-line/15">
        {tournaments.map(
          ({
            code,
            name,
            status,
            format,
            entrantCount: count,
            createdAt,
            startsAt,
            nextCode,
            winnerName,
          }) => (
            <li key={code} className="flex items-center justify-between gap-3 py-2">
              <div className="min-w-0">
                <Link
                  href={tournamentPath(code) + (nextCode ? '?results' : '')}
                  prefetch={false}
                  className="text-lg link wrap-anywhere"
                >
                  <Name>{name}</Name>
                </Link>
                {/* The age can tick over between the server and the browser. */}
                <p className="text-sm text-muted" suppressHydrationWarning>
                  {[
                    t(FORMAT_WORDS[format].name),
                    t('tournaments.playerCount', { count }),
                    ageOf(createdAt),
                  ].join(' · ')}
                </p>
                {winnerName && (
                  <p className="text-sm font-bold">
                    {t.rich('tournaments.wonBy', { name: () => <Name>{winnerName}</Name> })}
                  </p>
                )}
                {status === 'OPEN' && startsAt && (
                  <p className="text-sm font-bold">
                    {t.rich('tournaments.startsOn', {
                      time: () => <LocalTime moment={startsAt} form="minute" />,
                    })}
                  </p>
                )}
              </div>
              <StatusBadge status={status} />
            </li>
          ),
        )}
      </ul>
    </Panel>
  );
}
