import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { gamePath } from '@/ui/shared/games/game-path';
import { type Outline } from '../outline';
import { WaitWithCpuButton } from '../start/quick-start';
import { useTakeSeat } from '../start/use-take-seat';
import { GameList } from './game-list';

export function OpenGames({ games }: { games: Outline[] | undefined }): ReactNode {
  const t = useT();
  const viewer = useViewer();
  const router = useRouter();
  const seat = useTakeSeat();
  const [wanted, setWanted] = useState<string>();

  async function join(game: Outline): Promise<void> {
    if (seat.pending) return;
    setWanted(game.id);
    if (await seat.send({ gameId: game.id })) router.push(gamePath(game));
  }

  return (
    <Panel title={t('Open games')}>
      {seat.problem && (
        <Notice kind="error" className="mb-4">
          {seat.problem.message}
        </Notice>
      )}
      <GameList
        games={games?.filter(({ mySeat }) => mySeat === null)}
        empty={
          <Empty title={t('Nobody is waiting')} actions={<WaitWithCpuButton />}>
            {t('Be the first: you will be called back as soon as someone joins.')}
          </Empty>
        }
        who={({ players: [host] }) => host && <PlayerLink user={host.user} />}
        actions={(game) =>
          viewer ? (
            <Button
              size="small"
              variant="primary"
              busy={seat.pending && wanted === game.id}
              onClick={() => void join(game)}
            >
              {t('Join')}
            </Button>
          ) : (
            // The game's own page asks for a name.
            <LinkButton size="small" variant="primary" href={gamePath(game)} prefetch={false}>
              {t('Join')}
            </LinkButton>
          )
        }
      />
    </Panel>
  );
}
