import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { LeaveTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { useSignUpsClosed } from '@/ui/shared/forms/start-form';
import { Badge } from '@/ui/shared/kit/badge';
import { Name, nameTag } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import type { RoomProps } from '../formats/view';
import { JoinForm } from './join-form';
import { Poster } from './poster';

/** The form for someone whose page is live. */
export function LiveJoinForm({ room }: RoomProps): ReactNode {
  return (
    <JoinForm
      room={room}
      query={Object.fromEntries(useSearchParams())}
      siteName={useViewer()?.user.name}
      signUpsClosed={useSignUpsClosed()}
    />
  );
}

export function WaitingToStart({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { code, amHost, hostName, startsAt, me } = room;
  return (
    <div className="mx-auto flex w-full max-w-xl flex-col items-center gap-4">
      <Poster tone="green" weapon="SCISSORS" title={t('tournaments.youreIn')}>
        <Name className="text-2xl font-extrabold">{me?.name}</Name>
        <p>
          {startsAt
            ? t('tournaments.room.scheduledHint')
            : amHost
              ? t('tournaments.room.hostHint')
              : t.rich('tournaments.room.entrantHint', { host: nameTag(hostName) })}
        </p>
        <Badge>{t('tournaments.playerCount', { count: room.entrantCount })}</Badge>
      </Poster>
      <ActionButton mutation={LeaveTournamentDocument} variables={{ code }} size="small">
        {t('tournaments.room.leaveTheTournament')}
      </ActionButton>
    </div>
  );
}
