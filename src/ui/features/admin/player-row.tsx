import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import {
  AdminRemoveDocument,
  AdminRenameDocument,
  AdminResetLinkDocument,
  AdminSuspendDocument,
  type AdminUserFragment,
  AdminVoidDocument,
} from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { useAge } from '@/ui/shared/kit/format';
import { Notice } from '@/ui/shared/kit/notice';
import { Name } from '@/ui/shared/players/name';
import { KindBadge } from '@/ui/shared/players/player-link';
import { playerPath } from '@/ui/shared/players/player-path';

/** One player, and all that the operator can do about them. */
export function PlayerRow({ user, note }: { user: AdminUserFragment; note?: string }): ReactNode {
  const t = useTranslations();
  const ageOf = useAge();
  const { name, suspended, wins, losses, draws } = user;
  const [voided, setVoided] = useState<number>();
  const [link, setLink] = useState<string>();
  const [removed, setRemoved] = useState(false);
  const ask = (label: string, title: string) => ({
    opener: { children: label, size: 'small' as const },
    title,
    submit: label,
    given: { name },
  });
  if (removed) return null;
  return (
    <li>
      <details>
        <summary className="cursor-pointer wrap-anywhere">
          <Name className="font-bold">{name}</Name> <KindBadge user={user} />{' '}
          {suspended && <Badge tone="red">{t('admin.suspended')}</Badge>}
          <span className="block text-sm text-muted">
            {note ?? `${wins}–${losses}–${draws} · ${ageOf(user.createdAt)}`}
          </span>
        </summary>
        <div className="my-2 flex flex-wrap gap-2">
          <LinkButton href={playerPath(name)} target="_blank" prefetch={false} size="small">
            {t('admin.open')}
          </LinkButton>
          <Confirm
            {...ask(t('admin.rename'), t('admin.renameNameQuestion', { name: isolate(name) }))}
            mutation={AdminRenameDocument}
          >
            <TextField
              label={t('admin.newName')}
              name="newName"
              required
              dir="auto"
              autoComplete="off"
              hint={t('admin.renameWarning')}
            />
          </Confirm>
          <Confirm
            {...ask(
              t(suspended ? 'admin.liftTheSuspension' : 'admin.suspend'),
              t(suspended ? 'admin.reinstateQuestion' : 'admin.suspendNameQuestion', { name: isolate(name) }),
            )}
            given={{ name, suspended: !suspended }}
            mutation={AdminSuspendDocument}
          >
            <p>{t(suspended ? 'admin.reinstateWarning' : 'admin.suspendWarning')}</p>
          </Confirm>
          <Confirm
            {...ask(t('admin.voidGames'), t('admin.voidQuestion', { name: isolate(name) }))}
            mutation={AdminVoidDocument}
            onDone={({ adminVoidGames }) => setVoided(adminVoidGames)}
          >
            <p>{t('admin.voidWarning')}</p>
          </Confirm>
          <Confirm
            {...ask(t('admin.makeResetLink'), t('admin.resetLinkQuestion', { name: isolate(name) }))}
            mutation={AdminResetLinkDocument}
            onDone={({ adminResetLink }) => setLink(adminResetLink)}
          >
            <p>{t('admin.resetLinkWarning')}</p>
          </Confirm>
          <Confirm
            {...ask(t('admin.remove'), t('admin.removeNameQuestion', { name: isolate(name) }))}
            mutation={AdminRemoveDocument}
            onDone={() => setRemoved(true)}
          >
            <p>{t('admin.removeWarning')}</p>
          </Confirm>
        </div>
        {voided !== undefined && <Notice kind="success">{t('admin.voided', { count: voided })}</Notice>}
        {link && (
          <TextField
            label={t('admin.resetLink')}
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        )}
      </details>
    </li>
  );
}
