'use client';

import { useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { explain } from '@/ui/shared/api/explain';
import { LobbyFeedDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { LiveGames, OpenGames, OwnGames } from './game-lists';
import { PlayPanel } from './play-panel';
import { HouseLadder } from './quick-start';

/** `clubs` is the row of the viewer's clubs. */
export function Lobby({ clubs }: { clubs: ReactNode }): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const { data, error, restart } = useSubscription(LobbyFeedDocument);
  const lobby = data?.lobbyUpdated;
  return (
    <Page
      title={t('lobby.lobby')}
      actions={
        lobby && <Badge tone="green">{t('lobby.playersOnline', { count: lobby.playersOnline })}</Badge>
      }
    >
      <ConnectionBanner />
      {error && (
        <Notice kind="error" actions={<Button onClick={restart}>{t('frame.tryAgain')}</Button>}>
          {explain(t, error).message}
        </Notice>
      )}
      {clubs}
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
