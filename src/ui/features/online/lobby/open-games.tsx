import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useSend } from '@/ui/shared/api/use-send';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { gamePath } from '@/ui/shared/games/game-path';
import { type Outline } from '../outline';
import { WaitWithCpuButton } from '../start/quick-start';
import { takeSeat } from '../start/take-seat';
import { useAttempt } from '../use-attempt';
import { GameList } from './game-list';

export function OpenGames({ games }: { games: Outline[] | undefined }): ReactNode {
  const viewer = useViewer();
  const send = useSend();
  const router = useRouter();
  const { attempt, error } = useAttempt();
  const join = (game: Outline): void =>
    attempt(async () => router.push(gamePath(await takeSeat(send, game.id))));

  return (
    <Panel title="Open games">
      {error && (
        <Notice kind="error" className="mb-4">
          {error.message}
        </Notice>
      )}
      <GameList
        games={games?.filter(({ mySeat }) => mySeat === null)}
        empty={
          <Empty title="Nobody is waiting" actions={<WaitWithCpuButton />}>
            Be the first: you will be called back as soon as someone joins.
          </Empty>
        }
        who={({ players: [host] }) => host && <PlayerLink user={host.user} />}
        actions={(game) =>
          viewer ? (
            <Button size="small" variant="primary" onClick={() => join(game)}>
              Join
            </Button>
          ) : (
            // The game's own page asks for a name.
            <LinkButton size="small" variant="primary" href={gamePath(game)} prefetch={false}>
              Join
            </LinkButton>
          )
        }
      />
    </Panel>
  );
}
