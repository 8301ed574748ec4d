import Link from 'next/link';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { gamePath } from '@/ui/shared/games/game-path';
import { Loading } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';
import { MatchCard } from '../match-card';
import { useStage } from '../use-room';
import { ScreenLink } from './doorway';

/** The stage under way, for whoever has no match of their own to follow. */
export function Onlooker({ room }: { room: RoomFragment }): ReactNode {
  const t = useT();
  const matches = useStage(room.code)?.filter(({ outcome }) => outcome !== 'BYE');
  return (
    <>
      {!room.amHost && !room.amRemoved && (
        <Notice actions={<ScreenLink code={room.code} />}>
          {t(
            room.me
              ? 'You left, or missed two matches in a row, so you are watching.'
              : REASONS.TOURNAMENT_BEGUN.say,
          )}
        </Notice>
      )}
      {matches ? (
        <ul aria-label={t('Matches')} className="grid gap-3 text-lg sm:grid-cols-2 lg:grid-cols-3">
          {matches.map((match) => (
            <li key={match.slot} className="min-w-0">
              {match.game ? (
                <Link href={gamePath(match.game)} prefetch={false} className="block rounded-xl">
                  <MatchCard match={match} />
                </Link>
              ) : (
                <MatchCard match={match} />
              )}
            </li>
          ))}
        </ul>
      ) : (
        <Loading />
      )}
    </>
  );
}
