'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './button';
import { Icon } from './icon';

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
            <Button size="small" aria-label={t('frame.close')} onClick={onClose}>
              <Icon name="close" />
            </Button>
          </div>
          {children}
        </>
      )}
    </dialog>
  );
}
