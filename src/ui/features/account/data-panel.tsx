import type { ReactNode } from 'react';
import { useT } from '#words';
import { AccountDeleteDocument, type AccountDetailsFragment } from '@/ui/shared/api/generated/graphql';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Download } from './download';
import { CurrentPasswordField } from './fields';

interface DataPanelProps {
  account: AccountDetailsFragment;
  onDeleted: () => void;
}

export function DataPanel({ account: { hasPassword, user }, onDeleted }: DataPanelProps): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Your data')}>
      <div className="flex flex-col items-start gap-4">
        <p className="text-muted">{t('Your profile and every game you have played, as one JSON file.')}</p>
        <Download />
        <p className="mt-4 text-muted">
          {t('Deleting your account removes your name, address, password and tokens for good.')}
        </p>
        <Confirm
          opener={{ children: t('Delete my account'), variant: 'danger' }}
          title={t('Delete your account?')}
          mutation={AccountDeleteDocument}
          submit={t('Delete for good')}
          onDone={onDeleted}
        >
          <p>
            {t.rich(
              '{name} leaves the rankings, and this cannot be undone. A live game that is under way counts as a loss; other unfinished games are cancelled. Your opponents keep their records, against an anonymous player.',
              { name: <Name className="font-bold">{user.name}</Name> },
            )}
          </p>
          {hasPassword && <CurrentPasswordField />}
        </Confirm>
      </div>
    </Panel>
  );
}
