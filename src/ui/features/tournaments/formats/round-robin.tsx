import { useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { StageFeedDocument } from '@/ui/shared/api/generated/graphql';
import { Loading } from '@/ui/shared/kit/loading';
import { MatchCard } from '../match-card';
import { PlacePoster } from '../room/poster';
import { LiveTable } from '../screen/live-table';
import type { FormatView, PlayerProps, RoomProps } from './view';

export const ROUND_ROBIN: FormatView = {
  columns: ['points', 'wins', 'draws', 'losses', 'netRounds'],
  hasCrossTable: true,
  Progress,
  Player,
  Screen,
};

function Progress({ room: { stage, stages } }: RoomProps): ReactNode {
  return useTranslations()('tournaments.stageOfTotal', { stage: stage ?? '', stages: stages ?? '' });
}

function Player({ room, me, game, outcome }: PlayerProps): ReactNode {
  const t = useTranslations();
  const isLastStage = room.stage === room.stages;
  return (
    <>
      {game}
      {outcome && room.status === 'RUNNING' && (
        <PlacePoster me={me}>
          {outcome === 'BYE' && <p className="text-xl font-extrabold">{t('tournaments.sittingOut')}</p>}
          <p>{t(isLastStage ? 'tournaments.allMatchesPlayed' : 'tournaments.nextMatchHint')}</p>
        </PlacePoster>
      )}
    </>
  );
}

function Screen({ room: { code, entrantCount } }: RoomProps): ReactNode {
  const t = useTranslations();
  const { data } = useSubscription(StageFeedDocument, { variables: { code } });
  if (!data) return <Loading />;
  const few = entrantCount <= 8;
  return (
    <div
      className={clsx(
        'grid min-h-0 grow items-center gap-8 pb-6',
        entrantCount > 16 ? 'grid-cols-[11fr_9fr]' : 'grid-cols-2',
      )}
    >
      <LiveTable code={code} rows={entrantCount} className={few ? 'text-[2.2rem]' : 'text-[1.2rem]'} />
      <ul
        aria-label={t('tournaments.matches')}
        className={clsx('grid gap-[0.3em]', few ? 'text-[2rem]' : 'grid-cols-2 text-[1.05rem]')}
      >
        {data.stageUpdated.map((match) => (
          <li key={match.slot} className="min-w-0">
            <MatchCard match={match} />
          </li>
        ))}
      </ul>
    </div>
  );
}
