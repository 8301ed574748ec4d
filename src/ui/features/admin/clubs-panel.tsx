import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { AdminCloseClubDocument, AdminClubsDocument } from '@/ui/shared/api/generated/graphql';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { POLL_MS, Rows } from './rows';

export function ClubsPanel(): ReactNode {
  const t = useTranslations();
  const [after, turnTo] = useState<string | null>(null);
  const { nodes = [], pageInfo } =
    usePolledQuery(AdminClubsDocument, { after }, POLL_MS).data?.admin?.clubs ?? {};
  const next = pageInfo?.hasNextPage ? pageInfo.endCursor : null;
  return (
    <Panel title={t('admin.clubs')}>
      <Rows empty={t('admin.noClubs')} paging={{ isFirstPage: after === null, next, turnTo }}>
        {nodes.map(({ id, name, memberCount, owners: [owner] }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
            <div className="min-w-0 wrap-anywhere">
              <Name className="font-bold">{name}</Name>
              <p className="text-sm text-muted">
                <Name>{owner?.name}</Name> · {t('admin.memberCount', { count: memberCount })}
              </p>
            </div>
            <Confirm
              opener={{ children: t('admin.closeClub'), size: 'small' }}
              title={t('admin.closeClubQuestion')}
              mutation={AdminCloseClubDocument}
              given={{ club: id }}
              submit={t('admin.closeClubYes')}
            >
              <p>
                {t.rich('admin.closeClubCost', { name: () => <Name className="font-bold">{name}</Name> })}
              </p>
            </Confirm>
          </li>
        ))}
      </Rows>
    </Panel>
  );
}
