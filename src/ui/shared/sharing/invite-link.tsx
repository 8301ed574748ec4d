import { noop } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../kit/button';
import { TextField } from '../kit/fields';
import { Icon } from '../kit/icon';
import { Announcer } from '../kit/notice';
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
  const t = useTranslations();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const address = useAddress(path);
  const url = address?.url.href;

  function copy(): void {
    field.current?.select();
    // Unlike `navigator.clipboard`, this also works over plain http, as on a home network.
    setCopied(document.execCommand('copy'));
  }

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
          <Button variant={primary ? 'primary' : 'secondary'} disabled={!url} onClick={copy}>
            {copied && <Icon name="check" />}
            {t(copied ? 'shared.copied' : 'shared.copy')}
          </Button>
          {url && 'share' in navigator && (
            // Closing the sheet is a rejection.
            <Button onClick={() => void navigator.share({ url, title: document.title }).catch(noop)}>
              {t('shared.share')}
            </Button>
          )}
        </div>
      </div>
      <Announcer>{copied && t('shared.linkCopied')}</Announcer>
      {address && <ReachNote address={address} className="text-sm" />}
    </div>
  );
}
