import { useQuery } from '@apollo/client/react';
import { debounce } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { explain } from '@/ui/shared/api/explain';
import { AdminFarmingDocument, AdminUsersDocument } from '@/ui/shared/api/generated/graphql';
import { TextField } from '@/ui/shared/kit/fields';
import { Loading } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { PlayerRow } from './player-row';
import { PAGE_LENGTH, POLL_MS, Rows } from './rows';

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
          dir="auto"
          autoComplete="off"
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
  const [after, turnTo] = useState<string | null>(null);
  // The extra user shows whether there is a next page.
  const { data, error } = usePolledQuery(
    AdminUsersDocument,
    { ...which, first: PAGE_LENGTH + 1, after },
    POLL_MS,
  );
  const users = data?.admin?.users ?? data?.admin?.suspendedUsers;
  if (!users) return <Unloaded error={error} />;
  const next = users.length > PAGE_LENGTH ? users.at(-2)?.id : null;
  return (
    <Rows empty={empty} paging={{ isFirstPage: after === null, next, turnTo }}>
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

export function Unloaded({ error }: { error: unknown }): ReactNode {
  const t = useTranslations();
  return error ? <Notice kind="error">{explain(t, error).message}</Notice> : <Loading />;
}
