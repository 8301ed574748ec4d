import type { ReactNode } from 'react';
import { msg } from '@/lib/words/message';
import { PlayerGamesDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { GameList } from '@/ui/shared/games/game-list';
import { Pager } from '@/ui/shared/lists/pager';
import { orFirstPage, type Place, placeIn } from '@/ui/shared/lists/place';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { Panel } from '@/ui/shared/kit/panel';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { playerPath } from '@/ui/shared/players/player-path';
import { loadT } from '@/ui/shared/words/load';
import { Banner } from './banner';
import { Figures } from './figures';
import { HeadToHead } from './head-to-head';
import type { Standing } from './load-player';
import { RatingChart } from './rating-chart';
import { WeaponRecords } from './weapon-records';

const LISTS = [
  {
    list: 'playing',
    title: msg('Games in progress'),
    empty: msg('None just now.'),
    pages: msg('Pages of games in progress'),
  },
  {
    list: 'past',
    title: msg('Past games'),
    empty: msg('No finished games yet.'),
    pages: msg('Pages of past games'),
  },
] as const;

/** By their names in the address and in the operation. */
function cursorsOf({ playing, past }: Record<'playing' | 'past', Place>): Query {
  return { playing: playing.after, playingBefore: playing.before, past: past.after, pastBefore: past.before };
}

export async function Player({ standing, query }: { standing: Standing; query: Query }): Promise<ReactNode> {
  const t = await loadT();
  const { user } = standing;
  const places = {
    playing: placeIn({ after: query.playing, before: query.playingBefore }),
    past: placeIn({ after: query.past, before: query.pastBefore }),
  };
  const path = playerPath(user.name);
  const games = await serverQuery(PlayerGamesDocument, {
    name: user.name,
    ...cursorsOf(places),
  }).catch(orFirstPage(path, places.playing, places.past));
  const viewerId = (await loadViewer())?.user.id;

  return (
    <div className="flex flex-col gap-6 pt-2">
      <Banner user={user} isViewer={user.id === viewerId} />
      <Figures {...standing} />

      <div className="grid gap-6 md:grid-cols-2">
        <Panel title={t('Rating over time')}>
          <RatingChart user={user} />
        </Panel>
        <Panel title={t('Weapons')}>
          <WeaponRecords records={user.weapons} />
        </Panel>
      </div>
      {user.headToHead && <HeadToHead {...user.headToHead} />}
      {LISTS.map(({ list, title, empty, pages }) => (
        <Panel key={list} id={list} title={t(title)}>
          {games[list].nodes.length > 0 ? (
            <GameList games={games[list].nodes} playerId={user.id} viewerId={viewerId} />
          ) : (
            <p className="text-muted">{t(empty)}</p>
          )}
          <Pager
            label={t(pages)}
            pageInfo={games[list].pageInfo}
            addressFor={(place) => `${hrefOf(path, cursorsOf({ ...places, [list]: place }))}#${list}`}
          />
        </Panel>
      ))}
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </div>
  );
}
