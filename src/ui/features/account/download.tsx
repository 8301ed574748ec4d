import { type MouseEvent, type ReactNode, useState } from 'react';
import { type Translate, useT } from '#words';
import { explainAnswer } from '@/ui/shared/api/explain';
import { LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { saveFile } from '@/ui/shared/kit/save-file';
import { Spinner } from '@/ui/shared/kit/spinner';

const PATH = '/account/export';
const FILE_NAME = 'roshambo.json';

interface Outcome {
  kind: 'success' | 'error';
  message: string;
}

async function download(t: Translate): Promise<Outcome> {
  try {
    const response = await fetch(PATH);
    if (!response.ok) return { kind: 'error', message: explainAnswer(t, await response.text()).message };
    saveFile(await response.blob(), FILE_NAME);
    return { kind: 'success', message: t('Your data is downloaded as {file}.', { file: FILE_NAME }) };
  } catch {
    return { kind: 'error', message: explainAnswer(t, null).message };
  }
}

/** Fetches the file itself, because a browser keeps the reason for a failed download to itself. */
export function Download(): ReactNode {
  const t = useT();
  const [state, setState] = useState<Outcome | 'pending' | null>(null);
  const pending = state === 'pending';

  function start(event: MouseEvent): void {
    event.preventDefault();
    if (pending) return;
    setState('pending');
    void download(t).then(setState);
  }

  return (
    <>
      <LinkButton href={PATH} download prefetch={false} aria-busy={pending} onClick={start}>
        {pending && <Spinner />}
        {t('Download my data')}
      </LinkButton>
      {state && !pending && (
        <Notice kind={state.kind} className="self-stretch">
          {state.message}
        </Notice>
      )}
    </>
  );
}
