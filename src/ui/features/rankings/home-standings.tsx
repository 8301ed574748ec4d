import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { HomeStandingsDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { boardIn } from './board';
import { EmptyBoard } from './empty-board';
import { RankingTable } from './ranking-table';
import { loadUnseenResult, SpoilerGuard } from './spoiler-guard';

export async function HomeStandings(): Promise<ReactNode> {
  const t = await getTranslations();
  const format = await getFormatter();
  // Local play needs no database, so the home page must still open when that is down.
  const standings = await serverQuery(HomeStandingsDocument, {}).catch(() => null);
  if (!standings) return <Notice kind="warning">{t('rankings.unavailable')}</Notice>;

  const { totals, people, everyone } = standings;
  const { nodes } = people.nodes.length > 0 ? people : everyone;
  return (
    <div className="grid gap-6 md:grid-cols-3">
      <Panel
        title={t('rankings.topPlayers')}
        className="md:col-span-2"
        actions={
          <LinkButton href="/leaderboard" prefetch={false} size="small">
            {t('rankings.seeAll')}
          </LinkButton>
        }
      >
        <SpoilerGuard unseen={await loadUnseenResult()}>
          {nodes.length > 0 ? (
            <RankingTable caption={t('rankings.topPlayersCaption')} order="RECORD" rows={nodes} />
          ) : (
            <EmptyBoard board={boardIn({})} />
          )}
        </SpoilerGuard>
      </Panel>
      <dl className="grid gap-6">
        <Stat label={t('rankings.players')}>{format.number(totals.users)}</Stat>
        <Stat label={t('rankings.gamesFinished')}>{format.number(totals.gamesFinished)}</Stat>
        <Stat label={t('rankings.gamesBeingPlayed')}>{format.number(totals.gamesPlaying)}</Stat>
      </dl>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </div>
  );
}
