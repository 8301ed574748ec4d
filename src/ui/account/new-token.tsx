import type { ReactNode } from 'react';
import { TextField } from '../kit/fields';

export function NewToken({ token }: { token: string }): ReactNode {
  return (
    <div className="rounded-xl border-3 border-dashed border-line bg-gold/25 p-3">
      <TextField
        label="Your new token"
        hint="Copy it now: it is shown only this once."
        value={token}
        readOnly
        autoFocus
        onFocus={({ target }) => target.select()}
      />
    </div>
  );
}
