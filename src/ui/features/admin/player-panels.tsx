import { useQuery } from '@apollo/client/react';
import { debounce } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { isolate } from '@/lib/isolate';
import type { MessageKey } from '@/lib/words/catalogue';
import {
  AdminFarmingDocument,
  AdminRemoveDocument,
  AdminRenameDocument,
  AdminResetLinkDocument,
  AdminSuspendDocument,
  type AdminUserFragment,
  AdminUsersDocument,
  AdminVoidDocument,
} from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { playerPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { useAge } from '@/ui/shared/kit/format';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { KindBadge } from '@/ui/shared/players/player-link';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { PAGE_LENGTH, POLL_MS, Rows, Unloaded } from './rows';

const TYPING_PAUSE_MS = 250;

export function PlayerPanels(): ReactNode {
  const t = useTranslations();
  const [prefix, setPrefix] = useState('');
  const search = useMemo(() => debounce(setPrefix, TYPING_PAUSE_MS), []);
  return (
    <>
      <Panel title={t('admin.players')}>
        <TextField
          label={t('admin.findAPlayer')}
          type="search"
          placeholder={t('admin.searchLabel')}
          onChange={({ target }) => search(target.value)}
        />
        <PlayerList key={prefix} prefix={prefix} suspended={false} empty={t('admin.nobodyFound')} />
      </Panel>
      <Panel title={t('admin.likelyFarming')}>
        <FarmingList />
      </Panel>
      <Panel title={t('admin.suspended')}>
        <PlayerList prefix="" suspended empty={t('admin.noneJustNow')} />
      </Panel>
    </>
  );
}

function PlayerList({ empty, ...which }: { prefix: string; suspended: boolean; empty: string }): ReactNode {
  const cursor = useState<string | null>(null);
  // The extra user shows whether there is a next page.
  const { data, error } = usePolledQuery(
    AdminUsersDocument,
    { ...which, first: PAGE_LENGTH + 1, after: cursor[0] },
    POLL_MS,
  );
  const users = data?.admin?.users ?? data?.admin?.suspendedUsers;
  if (!users) return <Unloaded error={error} />;
  const pageInfo = { hasNextPage: users.length > PAGE_LENGTH, endCursor: users.at(-2)?.id ?? null };
  return (
    <Rows empty={empty} cursor={cursor} pageInfo={pageInfo}>
      {users.slice(0, PAGE_LENGTH).map((user) => (
        <PlayerRow key={user.id} user={user} />
      ))}
    </Rows>
  );
}

function FarmingList(): ReactNode {
  const t = useTranslations();
  const list = useRef<HTMLDivElement>(null);
  const { data, previousData, error } = useQuery(AdminFarmingDocument, {
    pollInterval: POLL_MS,
    // Voiding takes a player off this list, so it is not read again while the operator has a row open.
    skipPollAttempt: () => document.hidden || Boolean(list.current?.querySelector('details[open]')),
  });
  const farming = (data ?? previousData)?.admin?.farming;
  if (!farming) return <Unloaded error={error} />;
  return (
    <div ref={list}>
      <Rows empty={t('admin.noneJustNow')}>
        {farming.map(({ user, wins, opponents }) => (
          <PlayerRow key={user.id} user={user} note={t('admin.quickWins', { wins, opponents })} />
        ))}
      </Rows>
    </div>
  );
}

/** One player, and all that the operator can do about them. */
function PlayerRow({ user, note }: { user: AdminUserFragment; note?: string }): ReactNode {
  const t = useTranslations();
  const ageOf = useAge();
  const { name, suspended, wins, losses, draws } = user;
  const [voided, setVoided] = useState<number>();
  const [link, setLink] = useState<string>();
  const [removed, setRemoved] = useState(false);
  const ask = (label: MessageKey, question: MessageKey) => ({
    opener: { children: t(label), size: 'small' as const },
    title: t(question, { name: isolate(name) }),
    submit: t(label),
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
          <LinkButton href={playerPath(name)} target="_blank" size="small">
            {t('admin.open')}
          </LinkButton>
          <Confirm {...ask('admin.rename', 'admin.renameNameQuestion')} mutation={AdminRenameDocument}>
            <TextField label={t('admin.newName')} name="newName" required hint={t('admin.renameWarning')} />
          </Confirm>
          <Confirm
            {...ask(
              suspended ? 'admin.liftTheSuspension' : 'admin.suspend',
              suspended ? 'admin.reinstateQuestion' : 'admin.suspendNameQuestion',
            )}
            given={{ name, suspended: !suspended }}
            mutation={AdminSuspendDocument}
          >
            <p>{t(suspended ? 'admin.reinstateWarning' : 'admin.suspendWarning')}</p>
          </Confirm>
          <Confirm
            {...ask('admin.voidGames', 'admin.voidQuestion')}
            mutation={AdminVoidDocument}
            onDone={({ adminVoidGames }) => setVoided(adminVoidGames)}
          >
            <p>{t('admin.voidWarning')}</p>
          </Confirm>
          <Confirm
            {...ask('admin.makeResetLink', 'admin.resetLinkQuestion')}
            mutation={AdminResetLinkDocument}
            onDone={({ adminResetLink }) => setLink(adminResetLink)}
          >
            <p>{t('admin.resetLinkWarning')}</p>
          </Confirm>
          <Confirm
            {...ask('admin.remove', 'admin.removeNameQuestion')}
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
