import type { ReactNode } from 'react';
import { type GameFormat, type GameStatus, HistoryAllGamesDocument } from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import { LinkButton } from '../kit/button';
import { Empty } from '../kit/empty';
import { Page } from '../kit/page';
import { Panel } from '../kit/panel';
import { loadViewer } from '../viewer/load-viewer';
import { addressOf, type Query } from './address';
import { FilterTabs } from './filter-tabs';
import { GameList } from './game-list';
import { Pager } from './pager';
import { cursorOf, orFirstPage } from './trail';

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
    const { status, format, after }: Query = { ...filters, ...changes };
    return addressOf('/games', { status: status?.toLowerCase(), format: format?.toLowerCase(), after });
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

  const { allGames } = await serverQuery(HistoryAllGamesDocument, {
    ...filters,
    after: cursorOf(query.after),
  }).catch(orFirstPage(addressWith({}), query.after));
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
            title={filters.status || filters.format || query.after ? 'No such games' : 'No games yet'}
            actions={
              <LinkButton href="/lobby" variant="primary">
                Start a game
              </LinkButton>
            }
          >
            Yours could be the first on this list.
          </Empty>
        )}
        <Pager
          label="Pages"
          trail={query.after}
          pageInfo={allGames.pageInfo}
          addressFor={(after) => addressWith({ after })}
        />
      </Panel>
    </Page>
  );
}
