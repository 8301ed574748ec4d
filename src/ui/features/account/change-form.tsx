'use client';

import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import type { ComponentProps, ReactNode, SubmitEvent } from 'react';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { useChange } from './use-change';

interface ChangeFormProps<Data, Variables> {
  /** Its variables are the form's fields, by name. */
  mutation: TypedDocumentNode<Data, Variables>;
  submit: string;
  variant?: ComponentProps<typeof Button>['variant'];
  /** Shown once it has worked. */
  success?: ReactNode;
  onDone?: (data: Data) => void;
  /** Goes next to the button. */
  beside?: ReactNode;
  children?: ReactNode;
}

/** Sends a mutation and says how it went. What was typed stays until it has worked. */
export function ChangeForm<Data, Variables extends OperationVariables>({
  mutation,
  submit,
  variant = 'primary',
  success,
  onDone,
  beside,
  children,
}: ChangeFormProps<Data, Variables>): ReactNode {
  const { send, pending, problem, result } = useChange(mutation);
  const hydrated = useHydrated();

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (pending) return;
    const form = event.currentTarget;
    const data = await send(Object.fromEntries(new FormData(form)) as Variables);
    if (!data) return;
    form.reset();
    onDone?.(data);
  }

  return (
    <form method="post" onSubmit={(event) => void onSubmit(event)} className="flex flex-col gap-4">
      {children}
      {problem && <Notice kind="error">{problem}</Notice>}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        {/* While it waits the button stays enabled, or it would lose the focus. */}
        <Button
          type="submit"
          variant={variant}
          disabled={!hydrated}
          aria-busy={pending}
          className="aria-busy:animate-pulse aria-busy:cursor-progress"
        >
          {submit}
        </Button>
        {beside}
      </div>
      {result && success && <Notice kind="success">{success}</Notice>}
    </form>
  );
}
