import { type ReactNode, useRef, useState } from 'react';
import { useT } from '#words';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';

export function NewToken({ token }: { token: string }): ReactNode {
  const t = useT();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <div className="flex flex-col items-start gap-2 rounded-xl border-3 border-dashed border-line bg-sunken p-3">
      <TextField
        ref={field}
        label={t('Your new token')}
        hint={t('Copy it now: it is shown only this once.')}
        value={token}
        readOnly
        autoFocus
        onFocus={({ target }) => target.select()}
        className="w-full"
      />
      <Button
        size="small"
        onClick={() => {
          field.current?.select();
          // A page on plain http has no `navigator.clipboard`.
          setCopied(document.execCommand('copy'));
        }}
      >
        {copied ? t('Copied') : t('Copy')}
      </Button>
    </div>
  );
}
