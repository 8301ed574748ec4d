import type { ReactNode } from 'react';
import { useT } from '#words';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Panel } from '@/ui/shared/kit/panel';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { gamePath } from '@/ui/shared/games/game-path';
import { type Outline } from '../outline';
import { GameList } from './game-list';

export function LiveGames({ games }: { games: Outline[] | undefined }): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Games to watch')}>
      <GameList
        games={games}
        empty={<Empty title={t('All quiet')}>{t('Live games show up here as they start.')}</Empty>}
        who={({ players: [host, guest] }) =>
          host &&
          guest && (
            <>
              <PlayerLink user={host.user} />{' '}
              <span className="mx-1 font-display whitespace-nowrap">
                {host.score}–{guest.score}
              </span>{' '}
              <PlayerLink user={guest.user} />
            </>
          )
        }
        actions={(game) => (
          <LinkButton size="small" href={gamePath(game)} prefetch={false}>
            {t('Watch')}
          </LinkButton>
        )}
      />
    </Panel>
  );
}
