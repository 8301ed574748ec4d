import { maxBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { PlayerGamesDocument, type PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { GameList } from '@/ui/shared/games/game-list';
import { playerPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Panel } from '@/ui/shared/kit/panel';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { cursorIn, orFirstPage, type PageCursor, Pager } from '@/ui/shared/lists/pager';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { Name } from '@/ui/shared/players/name';
import { Hand } from '@/ui/shared/ring/hand';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { LivePlayer } from '../live-refresh';
import { loadUnseenResult, SpoilerGuard } from '../spoiler-guard';
import { Figures, HeadToHead, WeaponRecords } from './figures';
import type { RankedPlayer } from './load-player';
import { RatingChart } from './rating-chart';

const LISTS = ['playing', 'past'] as const;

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
  })
    .catch(nullIfNotFound)
    .catch(orFirstPage(path, cursors.playing, cursors.past));
  if (!games) notFound();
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
      {LISTS.map((list) => (
        <Panel key={list} id={list} title={t(`rankings.profile.lists.${list}`)}>
          {games[list].nodes.length > 0 ? (
            <GameList games={games[list].nodes} playerId={user.id} viewerId={viewerId} />
          ) : (
            <p className="text-muted">{t(`rankings.profile.emptyLists.${list}`)}</p>
          )}
          <Pager
            label={t(`rankings.profile.listPages.${list}`)}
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

/** The player's own poster, showing the weapon that they throw most. */
function Banner({ user, isViewer }: { user: PlayerProfileFragment; isViewer: boolean }): ReactNode {
  const t = useTranslations();
  const favourite = maxBy(user.weapons, ({ thrown }) => thrown)?.weapon ?? 'ROCK';
  return (
    <div className="relative isolate overflow-clip rounded-3xl border-4 border-ink bg-blue bg-[repeating-conic-gradient(at_85%_60%,#fff2_0_7.5deg,#fff0_0_15deg)] p-4 text-ink shadow-poster **:outline-ink sm:p-8 dark:border-line">
      <Hand
        arm
        weapon={favourite}
        seat={1}
        className="absolute -right-3 -bottom-2 -z-1 w-36 rotate-12 sm:right-4 sm:bottom-0 sm:w-56 lg:w-80"
      />
      <h1 className="text-4xl font-extrabold wrap-anywhere sm:mr-52 sm:text-6xl lg:mr-80">
        <Name>{user.name}</Name>
      </h1>
      <p className="mt-2 flex flex-wrap items-center gap-2 font-semibold sm:mr-52">
        {user.isBot && <Badge>{t('shared.bot')}</Badge>}
        {user.suspended && <Badge tone="red">{t('rankings.profile.suspended')}</Badge>}
        {isViewer && <Badge tone="gold">{t('rankings.you')}</Badge>}
        {user.online && <Badge tone="green">{t('rankings.profile.online')}</Badge>}
        <span>
          {t.rich('rankings.profile.joined', {
            createdAt: () => <LocalTime moment={user.createdAt} />,
          })}
        </span>
      </p>
      {(isViewer || !user.suspended) && (
        <LinkButton
          href={isViewer ? '/account' : hrefOf('/lobby', { challenge: user.name })}
          variant="primary"
          className="mt-8 sm:mt-6"
        >
          {isViewer ? t('rankings.profile.yourAccount') : t('rankings.profile.challenge')}
        </LinkButton>
      )}
    </div>
  );
}
