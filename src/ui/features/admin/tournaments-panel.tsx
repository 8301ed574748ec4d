import Link from 'next/link';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { AdminCancelTournamentDocument, AdminTakeDownTitleDocument } from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { type Overview, Rows } from './rows';

export function TournamentsPanel({ tournaments }: { tournaments: Overview['tournaments'] }): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Tournaments')}>
      <Rows empty={t('None just now.')}>
        {tournaments.map(({ code, name, host, entrantCount }) => (
          <li key={code} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
            <div className="min-w-0 wrap-anywhere">
              <Link href={tournamentPath(code)} target="_blank" prefetch={false} className="link">
                <Name>{name}</Name>
              </Link>
              <p className="text-sm text-muted">
                <Name>{host.name}</Name> ·{' '}
                {t('{count, plural, one {# player} other {# players}}', { count: entrantCount })}
              </p>
            </div>
            <TournamentActions code={code} />
          </li>
        ))}
      </Rows>
      <p className="mt-4 mb-2 text-muted">{t('Any other, also one that has finished, by its code:')}</p>
      <TournamentActions />
    </Panel>
  );
}

/** Without a code, each asks for one. */
function TournamentActions({ code }: { code?: string }): ReactNode {
  const t = useT();
  const codeField = code ? (
    <input type="hidden" name="code" value={code} />
  ) : (
    <TextField label={t('Code')} name="code" required autoComplete="off" />
  );
  return (
    <div className="flex flex-wrap gap-2">
      <Confirm
        opener={{ children: t('Take down the title'), size: 'small' }}
        title={t('Take down the title?')}
        mutation={AdminTakeDownTitleDocument}
        submit={t('Take it down')}
      >
        {codeField}
        <p>{t('The title leaves every page for good. The tournament and its results stay.')}</p>
      </Confirm>
      <Confirm
        opener={{ children: t('Cancel'), size: 'small' }}
        title={t('Cancel the tournament?')}
        mutation={AdminCancelTournamentDocument}
        submit={t('Yes, cancel')}
      >
        {codeField}
        <p>{t('It ends for everyone, with no winner.')}</p>
      </Confirm>
    </div>
  );
}
