'use client';

import { useSubscription } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { explain } from '@/ui/shared/api/explain';
import { LobbyFeedDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { HouseLadder } from '../start/house-ladder';
import { LiveGames } from './live-games';
import { OpenGames } from './open-games';
import { OwnGames } from './own-games';
import { PlayPanel } from './play-panel';

export function Lobby(): ReactNode {
  const t = useT();
  const viewer = useViewer();
  const { data, error, restart } = useSubscription(LobbyFeedDocument, { fetchPolicy: 'no-cache' });
  const lobby = data?.lobbyUpdated;
  return (
    <Page
      title={t('Lobby')}
      actions={
        lobby && (
          <Badge tone="green">
            {t('{count, plural, one {# player} other {# players}} online', { count: lobby.playersOnline })}
          </Badge>
        )
      }
    >
      <ConnectionBanner />
      {error && (
        <Notice kind="error" actions={<Button onClick={restart}>{t('Try again')}</Button>}>
          {explain(t, error).message}
        </Notice>
      )}
      <div className="grid gap-6 md:grid-cols-2">
        <PlayPanel />
        {viewer && !viewer.user.suspended && (
          <div className="col-span-full md:order-1">
            <OwnGames key={viewer.user.id} name={viewer.user.name} loading={!lobby} />
          </div>
        )}
        <OpenGames games={lobby?.openGames} />
        <div className="col-span-full grid gap-6 md:order-2">
          <HouseLadder />
          <LiveGames games={lobby?.liveGames} />
        </div>
      </div>
    </Page>
  );
}
