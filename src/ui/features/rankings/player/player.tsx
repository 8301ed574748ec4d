import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PlayerGamesDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { GameList } from '@/ui/shared/games/game-list';
import { Panel } from '@/ui/shared/kit/panel';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { cursorIn, orFirstPage, type PageCursor, Pager } from '@/ui/shared/lists/pager';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { playerPath } from '@/ui/shared/players/player-path';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { LivePlayer } from '../live-refresh';
import { loadUnseenResult, SpoilerGuard } from '../spoiler-guard';
import { Banner } from './banner';
import { Figures, HeadToHead } from './figures';
import type { RankedPlayer } from './load-player';
import { RatingChart } from './rating-chart';
import { WeaponRecords } from './weapon-records';

const LISTS = [
  {
    list: 'playing',
    title: 'rankings.profile.gamesInProgress',
    empty: 'rankings.profile.noneJustNow',
    pages: 'rankings.profile.currentGamesPages',
  },
  {
    list: 'past',
    title: 'rankings.profile.pastGames',
    empty: 'rankings.profile.noPastGames',
    pages: 'rankings.profile.pastGamesPages',
  },
] as const;

/** Both lists' cursors, named as the address and the query name them. */
function cursorParams({ playing, past }: Record<'playing' | 'past', PageCursor>): Query {
  return { playing: playing.after, playingBefore: playing.before, past: past.after, pastBefore: past.before };
}

export async function Player({ player, query }: { player: RankedPlayer; query: Query }): Promise<ReactNode> {
  const t = await getTranslations();
  const { user } = player;
  const cursors = {
    playing: cursorIn({ after: query.playing, before: query.playingBefore }),
    past: cursorIn({ after: query.past, before: query.pastBefore }),
  };
  const path = playerPath(user.name);
  const games = await serverQuery(PlayerGamesDocument, {
    name: user.name,
    ...cursorParams(cursors),
  }).catch(orFirstPage(path, cursors.playing, cursors.past));
  const viewerId = (await loadViewer())?.user.id;

  return (
    <div className="flex flex-col gap-6 pt-2">
      <Banner user={user} isViewer={user.id === viewerId} />
      <SpoilerGuard unseen={await loadUnseenResult(user.id)}>
        <Figures {...player} />

        <div className="grid gap-6 md:grid-cols-2">
          <Panel title={t('rankings.profile.ratingOverTime')}>
            <RatingChart user={user} />
          </Panel>
          <Panel title={t('rankings.profile.weapons')}>
            <WeaponRecords records={user.weapons} />
          </Panel>
        </div>
        {user.headToHead && <HeadToHead {...user.headToHead} />}
      </SpoilerGuard>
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
            addressFor={(cursor) => `${hrefOf(path, cursorParams({ ...cursors, [list]: cursor }))}#${list}`}
          />
        </Panel>
      ))}
      <ApiProvider>
        <LivePlayer shown={user} />
      </ApiProvider>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </div>
  );
}
