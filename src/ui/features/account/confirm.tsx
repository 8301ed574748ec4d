import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { ChangeForm } from './change-form';

interface ConfirmProps<Data, Variables> {
  opener: ComponentProps<typeof Button>;
  title: string;
  mutation: TypedDocumentNode<Data, Variables>;
  submit: string;
  onDone?: () => void;
  children: ReactNode;
}

/** A button that asks before it does what cannot be undone. */
export function Confirm<Data, Variables extends OperationVariables>({
  opener,
  title,
  ...form
}: ConfirmProps<Data, Variables>): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...opener} disabled={!useHydrated()} onClick={() => setOpen(true)} />
      <Dialog open={open} onClose={close} title={title}>
        <ChangeForm {...form} variant="danger" beside={<Button onClick={close}>Cancel</Button>} />
      </Dialog>
    </>
  );
}
