import type { ReactNode } from 'react';
import { useT } from '#words';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { Backdrop } from '@/ui/shared/arena/backdrop';
import { Celebration } from '@/ui/shared/arena/celebration';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { Loading } from '@/ui/shared/kit/loading';
import { PlayAgain } from '../play-again';
import { Podium } from '../podium';
import { useBoard } from '../use-room';
import { Results } from './results';

export function Finish({ room }: { room: RoomFragment }): ReactNode {
  const t = useT();
  const { code, me, amHost, nextCode, entrantCount } = room;
  const board = useBoard(code);
  if (board?.status !== 'FINISHED') return <Loading />;
  return (
    <>
      <div className="@container relative isolate overflow-clip rounded-3xl border-4 border-ink px-2 pt-4 shadow-poster dark:border-line">
        <Backdrop />
        <Celebration />
        <p role="status" className="mb-6 text-center lettering text-[min(9cqw,4rem)]/tight">
          {me?.rank === 1
            ? t('You are the champion!')
            : me?.rank && !room.amRemoved
              ? t('You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}', {
                  rank: me.rank,
                  count: entrantCount,
                })
              : t('We have a champion!')}
        </p>
        <div className="text-[min(3.4cqw,1.1rem)]">
          <Podium standings={board.leaders.nodes} />
        </div>
      </div>
      <div className="flex flex-wrap justify-center gap-3">
        {nextCode ? (
          <LinkButton href={tournamentPath(nextCode)} prefetch={false} variant="primary">
            {t('Go to the next tournament')}
          </LinkButton>
        ) : amHost ? (
          <PlayAgain code={code} />
        ) : (
          me && (
            <p className="text-center text-muted">
              {t('If the host plays again, this page takes you along.')}
            </p>
          )
        )}
      </div>
      <Results room={room} />
    </>
  );
}
