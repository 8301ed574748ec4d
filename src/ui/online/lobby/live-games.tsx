import type { ReactNode } from 'react';
import { LinkButton } from '../../kit/button';
import { Empty } from '../../kit/empty';
import { Panel } from '../../kit/panel';
import { PlayerLink } from '../../rankings/player-link';
import { gamePath, type Outline } from '../outline';
import { GameList } from './game-list';

export function LiveGames({ games }: { games: Outline[] | undefined }): ReactNode {
  return (
    <Panel title="Games to watch">
      <GameList
        games={games}
        empty={<Empty title="All quiet">Live games show up here as they start.</Empty>}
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
            Watch
          </LinkButton>
        )}
      />
    </Panel>
  );
}
