import { type ReactNode, useState } from 'react';
import { useT } from '#words';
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
import { formatAge } from '@/ui/shared/kit/format';
import { Notice } from '@/ui/shared/kit/notice';
import { KindBadge } from '@/ui/shared/players/kind-badge';
import { Name } from '@/ui/shared/players/name';
import { playerPath } from '@/ui/shared/players/player-path';

/** One player, and all that the operator can do about them. */
export function PlayerRow({ user, note }: { user: AdminUserFragment; note?: string }): ReactNode {
  const t = useT();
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
          {suspended && <Badge tone="red">{t('Suspended')}</Badge>}
          <span className="block text-sm text-muted">
            {note ?? `${wins}–${losses}–${draws} · ${formatAge(t, user.createdAt)}`}
          </span>
        </summary>
        <div className="my-2 flex flex-wrap gap-2">
          <LinkButton href={playerPath(name)} target="_blank" prefetch={false} size="small">
            {t('Open')}
          </LinkButton>
          <Confirm {...ask(t('Rename'), t('Rename {name}?', { name }))} mutation={AdminRenameDocument}>
            <TextField
              label={t('New name')}
              name="newName"
              required
              dir="auto"
              autoComplete="off"
              hint={t('They are told, and can still sign in with the old name. Nobody else can take it.')}
            />
          </Confirm>
          <Confirm
            {...ask(
              t(suspended ? 'Lift the suspension' : 'Suspend'),
              t(suspended ? 'Let {name} play again?' : 'Suspend {name}?', { name }),
            )}
            given={{ name, suspended: !suspended }}
            mutation={AdminSuspendDocument}
          >
            <p>
              {t(
                suspended
                  ? 'They get back their places on every table.'
                  : 'Their open games end, and they leave every table until you lift it.',
              )}
            </p>
          </Confirm>
          <Confirm
            {...ask(t('Void games'), t('Void the games of {name}?', { name }))}
            mutation={AdminVoidDocument}
            onDone={({ adminVoidGames }) => setVoided(adminVoidGames)}
          >
            <p>
              {t('All their finished games leave both sides’ records and ratings. This cannot be undone.')}
            </p>
          </Confirm>
          <Confirm
            {...ask(t('Make a reset link'), t('Make a reset link for {name}?', { name }))}
            mutation={AdminResetLinkDocument}
            onDone={({ adminResetLink }) => setLink(adminResetLink)}
          >
            <p>{t('Whoever has the link can take over the account, within one hour.')}</p>
          </Confirm>
          <Confirm
            {...ask(t('Remove'), t('Remove {name}?', { name }))}
            mutation={AdminRemoveDocument}
            onDone={() => setRemoved(true)}
          >
            <p>{t('The account is deleted, and nobody can take the name again. This cannot be undone.')}</p>
          </Confirm>
        </div>
        {voided !== undefined && (
          <Notice kind="success">
            {t('{count, plural, one {# game was} other {# games were}} voided.', { count: voided })}
          </Notice>
        )}
        {link && (
          <TextField
            label={t('Reset link')}
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        )}
      </details>
    </li>
  );
}
