import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AdminCancelTournamentDocument, AdminTakeDownTitleDocument } from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { type Overview, Rows } from './rows';

export function TournamentsPanel({ tournaments }: { tournaments: Overview['tournaments'] }): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('admin.tournaments')}>
      <Rows empty={t('admin.noneJustNow')}>
        {tournaments.map(({ code, name, host, entrantCount }) => (
          <li key={code} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
            <div className="min-w-0 wrap-anywhere">
              <Link href={tournamentPath(code)} target="_blank" prefetch={false} className="link">
                <Name>{name}</Name>
              </Link>
              <p className="text-sm text-muted">
                <Name>{host.name}</Name> · {t('admin.playerCount', { count: entrantCount })}
              </p>
            </div>
            <TournamentActions code={code} />
          </li>
        ))}
      </Rows>
      <p className="mt-4 mb-2 text-muted">{t('admin.byCode')}</p>
      <TournamentActions />
    </Panel>
  );
}

/** Without a code, each asks for one. */
function TournamentActions({ code }: { code?: string }): ReactNode {
  const t = useTranslations();
  const codeField = code ? (
    <input type="hidden" name="code" value={code} />
  ) : (
    <TextField label={t('admin.code')} name="code" required autoComplete="off" />
  );
  return (
    <div className="flex flex-wrap gap-2">
      <Confirm
        opener={{ children: t('admin.takeDownTitle'), size: 'small' }}
        title={t('admin.takeDownQuestion')}
        mutation={AdminTakeDownTitleDocument}
        submit={t('admin.takeItDown')}
      >
        {codeField}
        <p>{t('admin.takeDownWarning')}</p>
      </Confirm>
      <Confirm
        opener={{ children: t('admin.cancel'), size: 'small' }}
        title={t('admin.cancelTheTournamentQuestion')}
        mutation={AdminCancelTournamentDocument}
        submit={t('admin.yesCancel')}
      >
        {codeField}
        <p>{t('admin.cancelWarning')}</p>
      </Confirm>
    </div>
  );
}
