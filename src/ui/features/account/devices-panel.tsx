import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { DEVICE_CODE_MS } from '@/lib/device-code';
import { MINUTE } from '@/lib/time';
import {
  CreateDeviceCodeDocument,
  type CreateDeviceCodeMutation,
  SignOutElsewhereDocument,
} from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Dialog } from '@/ui/shared/kit/dialog';
import { useAfter } from '@/ui/shared/kit/hooks';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { CodeSticker } from '@/ui/shared/sharing/code-sticker';
import { QrCode } from '@/ui/shared/sharing/qr-code';
import { ReachNote } from '@/ui/shared/sharing/reach-note';
import { useAddress } from '@/ui/shared/sharing/use-address';

export function DevicesPanel(): ReactNode {
  const t = useTranslations();

  const [code, setCode] = useState<string>();
  const [signedOut, setSignedOut] = useState<number>();
  const create = {
    mutation: CreateDeviceCodeDocument,
    variables: {},
    onDone: (made: CreateDeviceCodeMutation) => setCode(made.createDeviceCode),
  };
  return (
    <Panel title={t('account.devices.title')}>
      <div className="flex flex-col gap-4">
        <p className="text-muted">{t('account.devices.hint')}</p>
        <div className="flex flex-wrap gap-3">
          <ActionButton {...create} variant="primary" aria-haspopup="dialog">
            {t('account.devices.use')}
          </ActionButton>
          <Confirm
            opener={{ children: t('account.devices.signOut') }}
            title={t('account.devices.signOutQuestion')}
            mutation={SignOutElsewhereDocument}
            submit={t('account.devices.signOutYes')}
            onDone={({ signOutElsewhere }) => setSignedOut(signOutElsewhere)}
          >
            <p>{t('account.devices.signOutCost')}</p>
          </Confirm>
        </div>

        {signedOut !== undefined && (
          <Notice kind="success">{t('account.devices.signedOut', { count: signedOut })}</Notice>
        )}
      </div>
      <Dialog title={t('account.devices.use')} open={code !== undefined} onClose={() => setCode(undefined)}>
        {code && (
          <DeviceCode
            key={code}
            code={code}
            renewButton={<ActionButton {...create}>{t('account.devices.renew')}</ActionButton>}
          />
        )}
      </Dialog>
    </Panel>
  );
}

function DeviceCode({ code, renewButton }: { code: string; renewButton: ReactNode }): ReactNode {
  const t = useTranslations();
  const address = useAddress(`/device?code=${code}`);
  if (useAfter(DEVICE_CODE_MS))
    return (
      <Notice kind="warning" actions={renewButton}>
        {t('account.devices.expired')}
      </Notice>
    );
  return (
    <div className="flex flex-col items-center gap-3 text-center">
      <div className="size-44 sm:size-56">{address && <QrCode url={address.url.href} />}</div>
      <p>
        {t.rich('account.devices.scanOrType', {
          address: () => (
            <strong translate="no" className="wrap-anywhere">
              {address && address.url.host + address.url.pathname}
            </strong>
          ),
        })}
      </p>
      <CodeSticker code={code} data-testid="code" className="py-1 text-3xl sm:text-4xl" />
      <p className="text-sm text-muted">{t('account.devices.once', { minutes: DEVICE_CODE_MS / MINUTE })}</p>
      {address && <ReachNote address={address} className="text-sm" />}
    </div>
  );
}
