import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { DEVICE_CODE_MS } from '@/lib/device-code';
import { MINUTE } from '@/lib/time';
import { spacedCode } from '@/lib/tournament/code';
import { CreateDeviceCodeDocument, SignOutElsewhereDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { useAfter, useHydrated } from '@/ui/shared/kit/hooks';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { QrCode } from '@/ui/shared/sharing/qr-code';
import { ReachNote } from '@/ui/shared/sharing/reach-note';
import { useAddress } from '@/ui/shared/sharing/use-address';

export function DevicesPanel(): ReactNode {
  const t = useTranslations();
  const { send, pending, problem } = useAction(CreateDeviceCodeDocument);
  const [code, setCode] = useState<string>();
  const [signedOut, setSignedOut] = useState<number>();
  const create = (): void => void send({}).then((made) => made && setCode(made.createDeviceCode));
  return (
    <Panel title={t('account.devices.title')}>
      <div className="flex flex-col gap-4">
        <p className="text-muted">{t('account.devices.hint')}</p>
        <div className="flex flex-wrap gap-3">
          <Button
            variant="primary"
            aria-haspopup="dialog"
            disabled={!useHydrated()}
            busy={pending}
            onClick={create}
          >
            {t('account.devices.use')}
          </Button>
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
        {problem && <Notice kind="error">{problem.message}</Notice>}
        {signedOut !== undefined && (
          <Notice kind="success">{t('account.devices.signedOut', { count: signedOut })}</Notice>
        )}
      </div>
      <Dialog title={t('account.devices.use')} open={code !== undefined} onClose={() => setCode(undefined)}>
        {code && <DeviceCode key={code} code={code} onRenew={create} />}
      </Dialog>
    </Panel>
  );
}

function DeviceCode({ code, onRenew }: { code: string; onRenew: () => void }): ReactNode {
  const t = useTranslations();
  const address = useAddress(`/device?code=${code}`);
  if (useAfter(DEVICE_CODE_MS))
    return (
      <Notice kind="warning" actions={<Button onClick={onRenew}>{t('account.devices.renew')}</Button>}>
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
      <p
        translate="no"
        data-testid="code"
        className="-rotate-1 rounded-xl border-3 border-ink bg-gold px-4 py-1 font-display text-3xl tracking-wider text-ink sm:text-4xl"
      >
        {spacedCode(code)}
      </p>
      <p className="text-sm text-muted">{t('account.devices.once', { minutes: DEVICE_CODE_MS / MINUTE })}</p>
      {address && <ReachNote address={address} className="text-sm" />}
    </div>
  );
}
