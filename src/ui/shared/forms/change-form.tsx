'use client';

import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import type { ReactNode, SubmitEvent } from 'react';
import { type Action, useAction } from '../api/use-action';
import { announceViewerChange } from '../api/viewer-changes';
import { Button, type ButtonProps } from '../kit/button';
import { useHydrated } from '../kit/hooks';
import { Notice, Problem } from '../kit/notice';

interface FormProps<Data> {
  submit: string;
  variant?: ButtonProps['variant'];
  /** Shown once it has worked. */
  success?: ReactNode;
  onDone?: (data: Data) => void;
  /** Goes next to the button. */
  beside?: ReactNode;
  /** Variables that no field holds. */
  given?: OperationVariables;
  children?: ReactNode;
}

/** Sends a mutation, whose variables are the form's fields by name. */
export function ChangeForm<Data, Variables extends OperationVariables>({
  mutation,
  ...form
}: FormProps<Data> & { mutation: TypedDocumentNode<Data, Variables> }): ReactNode {
  return <ActionForm action={useAction(mutation)} {...form} />;
}

/** A form that shows how its action went. On success it is emptied, and every tab reloads the viewer. */
export function ActionForm<Data, Variables>({
  action: { send, pending, problem, result },
  submit,
  variant = 'primary',
  success,
  onDone,
  beside,
  given,
  children,
}: FormProps<Data> & { action: Action<Data, Variables> }): ReactNode {
  const hydrated = useHydrated();

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const data = await send({ ...Object.fromEntries(new FormData(form)), ...given } as Variables);
    if (!data) return;
    form.reset();
    onDone?.(data);
    announceViewerChange();
  }

  return (
    <form method="post" onSubmit={(event) => void onSubmit(event)} className="flex flex-col gap-4">
      {children}
      <Problem of={problem} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <Button type="submit" variant={variant} disabled={!hydrated} busy={pending}>
          {submit}
        </Button>
        {beside}
      </div>
      {result && success && <Notice kind="success">{success}</Notice>}
    </form>
  );
}
