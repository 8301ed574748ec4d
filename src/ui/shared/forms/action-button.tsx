import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import type { ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { Button, type ButtonProps } from '../kit/button';
import { Problem } from '../kit/notice';

export interface ActionButtonProps<Data, Variables> extends ButtonProps {
  mutation: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  onDone?: (data: Data) => void;
}

/** Sends a mutation, and shows a refusal after the other things in its row. */
export function ActionButton<Data, Variables extends OperationVariables>({
  mutation,
  variables,
  onDone,
  busy,
  ...button
}: ActionButtonProps<Data, Variables>): ReactNode {
  const { send, pending, problem } = useAction(mutation);

  async function press(): Promise<void> {
    const data = !busy && (await send(variables));
    if (data) onDone?.(data);
  }

  return (
    <>
      <Button {...button} busy={busy || pending} onClick={() => void press()} />
      <Problem of={problem} className="order-last w-full" />
    </>
  );
}
