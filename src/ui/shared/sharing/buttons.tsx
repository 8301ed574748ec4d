import { noop } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from '../kit/button';
import { Announcer } from '../kit/notice';

/** `select` selects what is to be copied. */
export function CopyButton({ select, children, ...button }: ButtonProps & { select: () => void }): ReactNode {
  const t = useTranslations();
  const [copied, setCopied] = useState(false);

  function copy(): void {
    select();
    // Unlike `navigator.clipboard`, this also works over plain http, as on a home network.
    setCopied(document.execCommand('copy'));
  }

  return (
    <>
      <Button {...button} icon={copied ? 'check' : undefined} onClick={copy}>
        {copied ? t('shared.copied') : (children ?? t('shared.copy'))}
      </Button>
      <Announcer>{copied && t('shared.copied')}</Announcer>
    </>
  );
}

/** Opens the device's share sheet, if it has one. Render it in the browser only. */
export function ShareButton(data: ShareData): ReactNode {
  const t = useTranslations();
  // Closing the sheet is a rejection.
  const share = (): void => void navigator.share(data).catch(noop);
  return 'share' in navigator && <Button onClick={share}>{t('shared.share')}</Button>;
}
