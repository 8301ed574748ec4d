import Link from 'next/link';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { AdminCancelTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { type Overview, Rows } from './rows';

export function TournamentsPanel({ tournaments }: { tournaments: Overview['tournaments'] }): ReactNode {
  const t = useT();
  const cancelling = {
    opener: { children: t('Cancel'), size: 'small' as const },
    title: t('Cancel the tournament?'),
    mutation: AdminCancelTournamentDocument,
    submit: t('Yes, cancel'),
  };
  const consequence = <p>{t('It ends for everyone, with no winner.')}</p>;
  return (
    <Panel
      title={t('Tournaments')}
      actions={
        <Confirm {...cancelling} opener={{ children: t('Cancel by code'), size: 'small' }}>
          <TextField label={t('Code')} name="code" required autoComplete="off" />
          {consequence}
        </Confirm>
      }
    >
      <Rows empty={t('None just now.')}>
        {tournaments.map(({ code, name, host, entrantCount }) => (
          <li key={code} className="flex items-center justify-between gap-3">
            <div className="min-w-0 wrap-anywhere">
              <Link href={tournamentPath(code)} target="_blank" prefetch={false} className="link">
                <Name>{name}</Name>
              </Link>
              <p className="text-sm text-muted">
                <Name>{host.name}</Name> ·{' '}
                {t('{count, plural, one {# player} other {# players}}', { count: entrantCount })}
              </p>
            </div>
            <Confirm {...cancelling} given={{ code }}>
              {consequence}
            </Confirm>
          </li>
        ))}
      </Rows>
    </Panel>
  );
}
