import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { MessageKey } from '@/lib/words/catalogue';
import { type GameFormat, type GameStatus, HistoryAllGamesDocument } from '@/ui/shared/api/generated/graphql';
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

interface Choice<Value> {
  value?: Value;
  label: MessageKey;
}

const STATUSES: Choice<GameStatus>[] = [
  { label: 'history.all' },
  { value: 'WAITING', label: 'history.waiting' },
  { value: 'ACTIVE', label: 'history.inPlay' },
  { value: 'FINISHED', label: 'history.finished' },
  { value: 'CANCELLED', label: 'history.cancelled' },
];

const FORMATS: Choice<GameFormat>[] = [
  { label: 'history.both' },
  { value: 'LIVE', label: 'history.live' },
  { value: 'CORRESPONDENCE', label: 'history.correspondence' },
];

function chosen<Value>(choices: Choice<Value>[], typed?: string): Value | undefined {
  return choices.find(({ value }) => value === typed?.toUpperCase())?.value;
}

export async function AllGames({ query }: { query: Query }): Promise<ReactNode> {
  const t = await getTranslations();
  const filters = { status: chosen(STATUSES, query.status), format: chosen(FORMATS, query.format) };
  const addressWith = (changes: Query): string => {
    const { status, format, ...cursor }: Query = { ...filters, ...changes };
    return hrefOf('/games', { status: status?.toLowerCase(), format: format?.toLowerCase(), ...cursor });
  };
  const tabs = (label: string, name: keyof typeof filters, choices: Choice<string>[]): ReactNode => (
    <FilterTabs
      label={label}
      tabs={choices.map(({ value, label }) => ({
        label: t(label),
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
        {tabs(t('history.status'), 'status', STATUSES)}
        {tabs(t('history.format'), 'format', FORMATS)}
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
