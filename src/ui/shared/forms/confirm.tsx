import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action';
import { Button, type ButtonProps } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { ActionForm } from './change-form';

interface ConfirmProps<Data, Variables> {
  opener: ButtonProps;
  title: string;
  mutation: TypedDocumentNode<Data, Variables>;
  submit: string;
  given?: OperationVariables;
  onDone?: (data: Data) => void;
  children: ReactNode;
}

/** A button that asks before it does what cannot be undone. Once sent, that goes on even if the dialog is closed. */
export function Confirm<Data, Variables extends OperationVariables>({
  opener,
  title,
  mutation,
  ...form
}: ConfirmProps<Data, Variables>): ReactNode {
  const t = useTranslations();
  const action = useAction(mutation);
  const [stage, setStage] = useState<'closed' | 'asking' | 'sent'>('closed');
  const close = (): void => setStage('closed');

  async function send(variables: Variables): Promise<Data | null> {
    setStage('sent');
    const data = await action.send(variables);
    // A refusal must be seen, so it opens the dialog again.
    setStage(data ? 'closed' : 'sent');
    return data;
  }

  return (
    <>
      <Button {...opener} busy={action.pending} onClick={() => setStage('asking')} />
      <Dialog open={stage !== 'closed'} onClose={close} title={title}>
        <ActionForm
          {...form}
          action={{ ...action, send, problem: stage === 'sent' ? action.problem : undefined }}
          variant="danger"
          beside={
            <Button disabled={action.pending} onClick={close}>
              {t('shared.cancel')}
            </Button>
          }
        />
      </Dialog>
    </>
  );
}
