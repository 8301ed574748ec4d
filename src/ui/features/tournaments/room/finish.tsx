import type { ReactNode } from 'react';
import { useT } from '#words';
import { Backdrop } from '@/ui/shared/arena/backdrop';
import { Celebration } from '@/ui/shared/arena/celebration';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import type { RoomProps } from '../formats/view';
import { PlayAgain } from '../play-again';
import { Podium } from '../podium';

export function Finish({ room }: RoomProps): ReactNode {
  const t = useT();
  const { me, amHost, amRemoved, next, podium, entrantCount: count } = room;
  const rank = me?.rank;
  return (
    <>
      <div className="@container relative isolate overflow-clip rounded-3xl border-4 border-ink px-2 pt-4 shadow-poster dark:border-line">
        <Backdrop />
        <Celebration />
        <p role="status" className="text-center lettering text-[min(9cqw,4rem)]/tight">
          {rank === 1
            ? t('You are the champion!')
            : rank
              ? t('You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}', {
                  rank,
                  count,
                })
              : t(podium.length > 0 ? 'We have a champion!' : 'Nobody was left to win')}
        </p>
        <div className="text-[min(3.4cqw,1.1rem)]">
          <Podium room={room} />
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-center gap-3 text-center text-muted empty:hidden">
        {next && !amRemoved && (
          <LinkButton href={tournamentPath(next.code)} prefetch={false} variant="primary">
            {t('Go to the next tournament')}
          </LinkButton>
        )}
        {!next && amHost && <PlayAgain room={room} />}
        {!next && !amHost && me && !me.left && (
          <p>{t('If the host plays again, this page takes you along.')}</p>
        )}
      </div>
    </>
  );
}
