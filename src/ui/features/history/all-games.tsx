import type { ReactNode } from 'react';
import { type Message, msg } from '@/lib/words/message';
import { type GameFormat, type GameStatus, HistoryAllGamesDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { GameList } from '@/ui/shared/games/game-list';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { cursorIn, isPaged, orFirstPage, Pager } from '@/ui/shared/lists/pager';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { loadT } from '@/ui/shared/words/load';

interface Choice<Value> {
  value?: Value;
  label: Message;
}

const STATUSES: Choice<GameStatus>[] = [
  { label: msg('All') },
  { value: 'WAITING', label: msg('Waiting') },
  { value: 'ACTIVE', label: msg('In play') },
  { value: 'FINISHED', label: msg('Finished') },
  { value: 'CANCELLED', label: msg('Cancelled') },
];

const FORMATS: Choice<GameFormat>[] = [
  { label: msg('Both') },
  { value: 'LIVE', label: msg('Live') },
  { value: 'CORRESPONDENCE', label: msg('Correspondence') },
];

function chosen<Value>(choices: Choice<Value>[], typed?: string): Value | undefined {
  return choices.find(({ value }) => value === typed?.toUpperCase())?.value;
}

export async function AllGames({ query }: { query: Query }): Promise<ReactNode> {
  const t = await loadT();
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
    <Page
      title={t('Games')}
      lead={t('Every online game, newest first. Watch one that is in play, or replay one that is over.')}
    >
      <div className="flex flex-col flex-wrap justify-between gap-3 sm:flex-row">
        {tabs(t('Status'), 'status', STATUSES)}
        {tabs(t('Format'), 'format', FORMATS)}
      </div>
      <Panel>
        {allGames.nodes.length > 0 ? (
          <GameList games={allGames.nodes} viewerId={viewer?.user.id} />
        ) : (
          <Empty
            title={
              filters.status || filters.format || isPaged(cursor) ? t('No such games') : t('No games yet')
            }
            actions={
              <LinkButton href="/lobby" variant="primary">
                {t('Start a game')}
              </LinkButton>
            }
          >
            {t('Yours could be the first on this list.')}
          </Empty>
        )}
        <Pager label={t('Pages')} pageInfo={allGames.pageInfo} addressFor={addressWith} />
      </Panel>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </Page>
  );
}
