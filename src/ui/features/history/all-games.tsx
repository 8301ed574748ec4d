import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { HistoryAllGamesDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { GameList } from '@/ui/shared/games/game-list';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/loading';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { cursorIn, isPaged, orFirstPage, Pager } from '@/ui/shared/lists/pager';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';

const CHOICES = {
  status: ['WAITING', 'ACTIVE', 'FINISHED', 'CANCELLED'],
  format: ['LIVE', 'CORRESPONDENCE'],
} as const;

export async function AllGames({ query }: { query: Query }): Promise<ReactNode> {
  const t = await getTranslations();
  const filters = {
    status: CHOICES.status.find((value) => value === query.status?.toUpperCase()),
    format: CHOICES.format.find((value) => value === query.format?.toUpperCase()),
  };
  const addressWith = (changes: Query): string => {
    const { status, format, ...cursor }: Query = { ...filters, ...changes };
    return hrefOf('/games', { status: status?.toLowerCase(), format: format?.toLowerCase(), ...cursor });
  };
  const tabs = (name: keyof typeof CHOICES): ReactNode => (
    <FilterTabs
      label={t(`history.filterNames.${name}`)}
      tabs={[undefined, ...CHOICES[name]].map((value) => ({
        label: t(value ? `history.filters.${value}` : `history.unfiltered.${name}`),
        href: addressWith({ [name]: value }),
        current: value === filters[name],
      }))}
    />
  );

  const cursor = cursorIn(query);
  const { allGames } = await serverQuery(HistoryAllGamesDocument, {
    ...filters,
    ...cursor,
  }).catch(orFirstPage(addressWith({}), cursor));
  const viewer = await loadViewer();

  return (
    <Page title={t('history.games')} lead={t('history.lead')}>
      <div className="flex flex-col flex-wrap justify-between gap-3 sm:flex-row">
        {tabs('status')}
        {tabs('format')}
      </div>
      <Panel>
        {allGames.nodes.length > 0 ? (
          <GameList games={allGames.nodes} viewerId={viewer?.user.id} />
        ) : (
          <Empty
            title={
              filters.status || filters.format || isPaged(cursor)
                ? t('history.noSuchGames')
                : t('history.noGamesYet')
            }
            actions={
              <LinkButton href="/lobby" variant="primary">
                {t('history.startAGame')}
              </LinkButton>
            }
          >
            {t('history.emptyHint')}
          </Empty>
        )}
        <Pager label={t('history.pages')} pageInfo={allGames.pageInfo} addressFor={addressWith} />
      </Panel>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </Page>
  );
}
