'use client';

import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Button, type ButtonProps } from './button';

interface DialogProps {
  open: boolean;
  /** Called on Escape and by the close button. */
  onClose: () => void;
  title: ReactNode;
  /** Mounted only while open, so a form inside starts afresh each time. */
  children: ReactNode;
}

export function Dialog({ open, onClose, title, children }: DialogProps): ReactNode {
  const t = useTranslations();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    // Typing should go to the first field that must be filled, not to the close button.
    dialog.current?.querySelector<HTMLElement>('input:invalid')?.focus();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => {
        // The event comes late: by then the dialog may have been opened again.
        if (open && !event.currentTarget.open) onClose();
      }}
      className="m-auto max-h-[calc(100dvh-1.5rem)] w-xl max-w-[calc(100vw-1.5rem)] rounded-2xl border-3 border-line bg-surface p-4 text-text shadow-poster backdrop:bg-ink/70 sm:p-6"
    >
      {open && (
        <>
          <div className="mb-4 flex items-start justify-between gap-4">
            <h2 id={titleId} className="font-display text-3xl wrap-anywhere">
              {title}
            </h2>
            <Button size="small" icon="close" title={t('frame.close')} onClick={onClose} />
          </div>
          {children}
        </>
      )}
    </dialog>
  );
}

interface DialogButtonProps {
  opener: ButtonProps;
  title: ReactNode;
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens. */
export function DialogButton({ opener, title, children }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  function onClick(event: MouseEvent<HTMLButtonElement>): void {
    opener.onClick?.(event);
    setOpen(true);
  }

  return (
    <>
      <Button aria-haspopup="dialog" {...opener} onClick={onClick} />
      <Dialog open={open} onClose={close} title={title}>
        {children(close)}
      </Dialog>
    </>
  );
}
