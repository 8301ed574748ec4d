import { withTimeout } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { MINUTE, SECOND } from '@/lib/time';
import type { Translate } from '@/lib/words/catalogue';
import { explainAnswer } from '@/ui/shared/api/explain';
import { AccountDeleteDocument, type AccountDetailsFragment } from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { LinkButton } from '@/ui/shared/kit/button';
import { Spinner } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { saveFile } from '@/ui/shared/kit/save-file';
import { nameTag } from '@/ui/shared/players/name';
import { CurrentPasswordField } from './fields';

interface DataPanelProps {
  account: AccountDetailsFragment;
  onDeleted: () => void;
}

export function DataPanel({ account: { hasPassword, user }, onDeleted }: DataPanelProps): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('account.yourData')}>
      <div className="flex flex-col items-start gap-4">
        <p className="text-muted">{t('account.exportLead')}</p>
        <Download />
        <p className="mt-4 text-muted">{t('account.deleteLead')}</p>
        <Confirm
          opener={{ children: t('account.deleteMyAccount'), variant: 'danger' }}
          title={t('account.deleteYourAccountQuestion')}
          mutation={AccountDeleteDocument}
          submit={t('account.deleteForGood')}
          onDone={onDeleted}
        >
          <p>{t.rich('account.deleteWarning', { name: nameTag(user.name, 'font-bold') })}</p>
          {hasPassword && <CurrentPasswordField />}
        </Confirm>
      </div>
    </Panel>
  );
}

const PATH = '/account/export';
const FILE_NAME = 'roshambo.json';

interface DownloadReport {
  kind: 'success' | 'error';
  message: string;
}

async function download(t: Translate): Promise<DownloadReport> {
  try {
    const response = await withTimeout(
      () => fetch(PATH, { signal: AbortSignal.timeout(10 * MINUTE) }),
      10 * SECOND,
    );
    if (!response.ok) return { kind: 'error', message: explainAnswer(t, await response.text()).message };
    saveFile(await response.blob(), FILE_NAME);
    return { kind: 'success', message: t('account.downloaded', { file: FILE_NAME }) };
  } catch {
    return { kind: 'error', message: explainAnswer(t, null).message };
  }
}

/** Fetches the file itself, because a plain link could not show why a download was refused. */
function Download(): ReactNode {
  const t = useTranslations();
  const [state, setState] = useState<DownloadReport | 'pending' | null>(null);
  const pending = state === 'pending';

  function start(event: MouseEvent): void {
    event.preventDefault();
    if (pending) return;
    setState('pending');
    void download(t).then(setState);
  }

  return (
    <>
      <LinkButton href={PATH} download aria-busy={pending} onClick={start}>
        {pending && <Spinner />}
        {t('account.downloadMyData')}
      </LinkButton>
      {state && !pending && (
        <Notice kind={state.kind} className="self-stretch">
          {state.message}
        </Notice>
      )}
    </>
  );
}
