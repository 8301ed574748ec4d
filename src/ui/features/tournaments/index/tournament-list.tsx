'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ListedTournamentFragment } from '@/ui/shared/api/generated/graphql';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { useAge } from '@/ui/shared/kit/format';
import { Link } from '@/ui/shared/kit/link';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { Name, nameTag } from '@/ui/shared/players/name';
import { StatusBadge } from '../status-badge';

interface TournamentListProps {
  title: string;
  tournaments: ListedTournamentFragment[];
}

export function TournamentList({ title, tournaments }: TournamentListProps): ReactNode {
  if (tournaments.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className="divide-y-2 divide-line/15">
        {tournaments.map((tournament) => (
          <Row key={tournament.code} tournament={tournament} />
        ))}
      </ul>
    </Panel>
  );
}

function Row({ tournament }: { tournament: ListedTournamentFragment }): ReactNode {
  const t = useTranslations();
  const ageOf = useAge();
  const { code, name, status, format, entrantCount, createdAt, startsAt, nextCode, winnerName } = tournament;
  const facts = [
    t(`tournaments.formats.${format}`),
    t('tournaments.playerCount', { count: entrantCount }),
    ageOf(createdAt),
  ];
  return (
    <li className="flex items-center justify-between gap-3 py-2">
      <div className="min-w-0 text-sm">
        <Link
          href={tournamentPath(code) + (nextCode ? '?results' : '')}
          className="text-lg link wrap-anywhere"
        >
          <Name>{name}</Name>
        </Link>
        {/* The age can tick over between the server and the browser. */}
        <p className="text-muted" suppressHydrationWarning>
          {facts.join(' · ')}
        </p>
        {winnerName && (
          <p className="font-bold">{t.rich('tournaments.wonBy', { name: nameTag(winnerName) })}</p>
        )}
        {status === 'OPEN' && startsAt && (
          <p className="font-bold">
            {t.rich('tournaments.startsOn', { time: () => <LocalTime moment={startsAt} form="minute" /> })}
          </p>
        )}
      </div>
      <StatusBadge status={status} />
    </li>
  );
}
