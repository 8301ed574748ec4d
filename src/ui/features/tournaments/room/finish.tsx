import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { Backdrop } from '@/ui/shared/ring/backdrop';
import { Celebration } from '@/ui/shared/ring/celebration';
import type { RoomProps } from '../formats/view';
import { PlayAgain } from '../play-again';
import { Podium } from '../podium';

export function Finish({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { me, amHost, amRemoved, next, podium, entrantCount: count } = room;
  const rank = me?.rank;
  return (
    <>
      <div className="@container relative isolate overflow-clip rounded-3xl border-4 border-ink px-2 pt-4 shadow-poster dark:border-line">
        <Backdrop />
        <Celebration />
        <p role="status" className="text-center lettering text-[min(9cqw,4rem)]/tight">
          {rank === 1
            ? t('tournaments.room.youWon')
            : rank
              ? t('tournaments.room.yourPlace', { rank, count })
              : t(podium.length > 0 ? 'tournaments.championFound' : 'tournaments.noChampion')}
        </p>
        <div className="text-[min(3.4cqw,1.1rem)]">
          <Podium room={room} />
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-center gap-3 text-center text-muted empty:hidden">
        {next && !amRemoved && (
          <LinkButton href={tournamentPath(next.code)} variant="primary">
            {t('tournaments.room.goToNext')}
          </LinkButton>
        )}
        {!next && amHost && <PlayAgain room={room} />}
        {!next && !amHost && me && !me.left && <p>{t('tournaments.room.playAgainHint')}</p>}
      </div>
    </>
  );
}
