'use client';

import { useSubscription } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { explain } from '@/ui/shared/api/explain';
import { LobbyFeedDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { ConnectionBanner } from '../connection-banner';
import { LiveGames } from './live-games';
import { OpenGames } from './open-games';
import { OwnGames } from './own-games';
import { PlayPanel } from './play-panel';

export function Lobby(): ReactNode {
  const viewer = useViewer();
  const { data, error, restart } = useSubscription(LobbyFeedDocument, { fetchPolicy: 'no-cache' });
  const lobby = data?.lobbyUpdated;
  return (
    <Page
      title="Lobby"
      actions={
        lobby && (
          <Badge tone="green">
            {lobby.playersOnline} {lobby.playersOnline === 1 ? 'player' : 'players'} online
          </Badge>
        )
      }
    >
      <ConnectionBanner />
      {error && (
        <Notice kind="error" actions={<Button onClick={restart}>Try again</Button>}>
          {explain(error).message}
        </Notice>
      )}
      <div className="grid items-start gap-6 md:grid-cols-2">
        <div className="grid gap-6">
          <PlayPanel />
          {viewer && <OwnGames key={viewer.user.id} name={viewer.user.name} loading={!lobby} />}
        </div>
        <div className="grid gap-6">
          <OpenGames games={lobby?.openGames} />
          <LiveGames games={lobby?.liveGames} />
        </div>
      </div>
    </Page>
  );
}
