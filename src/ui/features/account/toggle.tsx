'use client';

import type { TypedDocumentNode } from '@apollo/client';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { useChange } from './use-change';

interface ToggleProps {
  mutation: TypedDocumentNode<unknown, { on: boolean }>;
  stored: boolean;
  label: string;
  hint: string;
}

/** A setting that is saved as it is ticked. */
export function Toggle({ mutation, stored, label, hint }: ToggleProps): ReactNode {
  const { send, pending, problem } = useChange(mutation);
  const hydrated = useHydrated();
  // The click shows at once, and gives way when the stored value has caught up.
  const [wanted, setWanted] = useState<boolean | null>(null);
  if (wanted === stored && !pending) setWanted(null);

  async function change(on: boolean): Promise<void> {
    if (pending) return;
    setWanted(on);
    if (!(await send({ on }))) setWanted(null);
  }

  return (
    <>
      <Checkbox
        label={label}
        hint={hint}
        checked={wanted ?? stored}
        disabled={!hydrated}
        aria-busy={pending}
        onChange={({ target }) => void change(target.checked)}
      />
      {problem && <Notice kind="error">{problem}</Notice>}
    </>
  );
}
