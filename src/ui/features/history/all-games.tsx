import type { ReactNode } from 'react';
import { type GameFormat, type GameStatus, HistoryAllGamesDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { GameList } from '@/ui/shared/games/game-list';
import { Pager } from '@/ui/shared/lists/pager';
import { isPaged, orFirstPage, placeIn } from '@/ui/shared/lists/place';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';

interface Choice<Value> {
  value?: Value;
  label: string;
}

const STATUSES: Choice<GameStatus>[] = [
  { label: 'All' },
  { value: 'WAITING', label: 'Waiting' },
  { value: 'ACTIVE', label: 'In play' },
  { value: 'FINISHED', label: 'Finished' },
  { value: 'CANCELLED', label: 'Cancelled' },
];

const FORMATS: Choice<GameFormat>[] = [
  { label: 'Both' },
  { value: 'LIVE', label: 'Live' },
  { value: 'CORRESPONDENCE', label: 'Correspondence' },
];

function chosen<Value>(choices: Choice<Value>[], typed?: string): Value | undefined {
  return choices.find(({ value }) => value === typed?.toUpperCase())?.value;
}

export async function AllGames({ query }: { query: Query }): Promise<ReactNode> {
  const filters = { status: chosen(STATUSES, query.status), format: chosen(FORMATS, query.format) };
  const addressWith = (changes: Query): string => {
    const { status, format, ...place }: Query = { ...filters, ...changes };
    return hrefOf('/games', { status: status?.toLowerCase(), format: format?.toLowerCase(), ...place });
  };
  const tabs = (label: string, name: keyof typeof filters, choices: Choice<string>[]): ReactNode => (
    <FilterTabs
      label={label}
      tabs={choices.map(({ value, label }) => ({
        label,
        href: addressWith({ [name]: value }),
        current: value === filters[name],
      }))}
    />
  );

  const place = placeIn(query);
  const { allGames } = await serverQuery(HistoryAllGamesDocument, {
    ...filters,
    ...place,
  }).catch(orFirstPage(addressWith({}), place));
  const viewer = await loadViewer();

  return (
    <Page
      title="Games"
      lead="Every online game, newest first. Watch one that is in play, or replay one that is over."
    >
      <div className="flex flex-col flex-wrap justify-between gap-3 sm:flex-row">
        {tabs('Status', 'status', STATUSES)}
        {tabs('Format', 'format', FORMATS)}
      </div>
      <Panel>
        {allGames.nodes.length > 0 ? (
          <GameList games={allGames.nodes} viewerId={viewer?.user.id} />
        ) : (
          <Empty
            title={filters.status || filters.format || isPaged(place) ? 'No such games' : 'No games yet'}
            actions={
              <LinkButton href="/lobby" variant="primary">
                Start a game
              </LinkButton>
            }
          >
            Yours could be the first on this list.
          </Empty>
        )}
        <Pager label="Pages" pageInfo={allGames.pageInfo} addressFor={addressWith} />
      </Panel>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </Page>
  );
}
