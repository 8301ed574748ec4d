import { type MouseEvent, type ReactNode, useState } from 'react';
import { MINUTE } from '@/lib/time';
import { explainAnswer } from '@/ui/shared/api/explain';
import { LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Spinner } from '@/ui/shared/kit/spinner';

const PATH = '/account/export';
const FILE_NAME = 'roshambo.json';

interface Outcome {
  kind: 'success' | 'error';
  message: string;
}

function save(file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

async function download(): Promise<Outcome> {
  try {
    const response = await fetch(PATH);
    if (!response.ok) return { kind: 'error', message: explainAnswer(await response.text()).message };
    save(await response.blob());
    return { kind: 'success', message: `Your data is downloaded as ${FILE_NAME}.` };
  } catch {
    return { kind: 'error', message: explainAnswer(null).message };
  }
}

/** Fetches the file itself, because a browser keeps the reason for a failed download to itself. */
export function Download(): ReactNode {
  const [state, setState] = useState<Outcome | 'pending' | null>(null);
  const pending = state === 'pending';

  function start(event: MouseEvent): void {
    event.preventDefault();
    if (pending) return;
    setState('pending');
    void download().then(setState);
  }

  return (
    <>
      <LinkButton href={PATH} download prefetch={false} aria-busy={pending} onClick={start}>
        {pending && <Spinner />}
        Download my data
      </LinkButton>
      {state && !pending && (
        <Notice kind={state.kind} className="self-stretch">
          {state.message}
        </Notice>
      )}
    </>
  );
}
