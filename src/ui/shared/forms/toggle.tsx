'use client';

import type { TypedDocumentNode } from '@apollo/client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action';
import { announceViewerChange } from '../api/viewer-changes';
import { Checkbox } from '../kit/fields';
import { useHydrated } from '../kit/hooks';
import { Spinner } from '../kit/loading';
import { Problem } from '../kit/notice';

interface ToggleProps {
  mutation: TypedDocumentNode<object, { on: boolean }>;
  stored: boolean;
  label: string;
  hint: string;
}

/** A setting that is saved as it is ticked. */
export function Toggle({ mutation, stored, label, hint }: ToggleProps): ReactNode {
  const t = useTranslations();
  const { send, pending, problem, result } = useAction(mutation);
  const hydrated = useHydrated();
  // The new tick shows at once, until the stored value matches it.
  const [wanted, setWanted] = useState<boolean | null>(null);
  if (wanted === stored && !pending) setWanted(null);

  async function change(on: boolean): Promise<void> {
    if (pending) return;
    setWanted(on);
    if (await send({ on })) announceViewerChange();
    else setWanted(null);
  }

  return (
    <div>
      <Checkbox
        label={label}
        hint={hint}
        checked={wanted ?? stored}
        disabled={!hydrated}
        aria-busy={pending}
        onChange={({ target }) => void change(target.checked)}
      />
      <p aria-live="polite" className="ml-9 flex items-center gap-2 text-sm font-bold">
        {pending && <Spinner />}
        {pending ? t('shared.saving') : result && t('shared.saved')}
      </p>
      <Problem of={problem} className="mt-3" />
    </div>
  );
}
