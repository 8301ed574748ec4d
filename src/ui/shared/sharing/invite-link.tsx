import { type ReactNode, useRef } from 'react';
import { TextField } from '../kit/fields';
import { CopyButton, ShareButton } from './buttons';
import { QrCode } from './qr-code';
import { ReachNote } from './reach-note';
import { useAddress } from './use-address';

interface InviteLinkProps {
  path: string;
  label: string;
  /** Sending it is the main thing to do here. */
  primary?: boolean;
}

export function InviteLink({ path, label, primary }: InviteLinkProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  const address = useAddress(path);
  const url = address?.url.href;

  return (
    <div className="flex flex-col gap-3">
      <TextField
        ref={field}
        label={label}
        readOnly
        value={url ?? ''}
        onFocus={(event) => event.target.select()}
      />
      <div className="flex items-center gap-3">
        <div className="size-32 shrink-0">{url && <QrCode url={url} />}</div>
        <div className="flex min-w-0 grow flex-col gap-3">
          <CopyButton
            variant={primary ? 'primary' : 'secondary'}
            disabled={!url}
            select={() => field.current?.select()}
          />
          {url && <ShareButton url={url} title={document.title} />}
        </div>
      </div>

      {address && <ReachNote address={address} className="text-sm" />}
    </div>
  );
}
