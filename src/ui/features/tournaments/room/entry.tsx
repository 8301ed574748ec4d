import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { JoinTournamentDocument, LeaveTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { Badge } from '@/ui/shared/kit/badge';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { ActionButton } from '../buttons';
import { FORMATS } from '../formats';
import type { RoomProps } from '../formats/view';
import { Poster } from './poster';

function PlayerCount({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  return <Badge>{t('tournaments.playerCount', { count: room.entrantCount })}</Badge>;
}

export function JoinForm({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { code, status, format, amHost, canEnter, maxEntrants } = room;
  const late = status === 'RUNNING' && !canEnter;
  const join = useAction(JoinTournamentDocument);
  return (
    <Panel
      className="mx-auto w-full max-w-xl"
      title={t(
        late
          ? 'tournaments.room.comeAlong'
          : amHost
            ? 'tournaments.room.playingTooQuestion'
            : 'tournaments.room.comeAndPlay',
      )}
      actions={<PlayerCount room={room} />}
    >
      {late && <p className="mb-4">{t(FORMATS[format].lateJoin)}</p>}
      {!canEnter && !late ? (
        <Notice kind="warning">{t('reasons.TOURNAMENT_FULL', { max: maxEntrants })}</Notice>
      ) : (
        <StartForm start={() => join.send({ code }).then(() => null)} action={join} listed={false}>
          <SubmitButton variant={amHost ? 'secondary' : 'primary'} size="large">
            {t('tournaments.join')}
          </SubmitButton>
        </StartForm>
      )}
    </Panel>
  );
}

export function WaitingToStart({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { code, amHost, host, startsAt } = room;
  return (
    <div className="mx-auto flex w-full max-w-xl flex-col items-center gap-4">
      <Poster tone="green" weapon="SCISSORS" title={t('tournaments.youreIn')}>
        <Name className="text-2xl font-extrabold">{useViewer()?.user.name}</Name>
        <p>
          {startsAt
            ? t('tournaments.room.scheduledHint')
            : amHost
              ? t('tournaments.room.hostHint')
              : t.rich('tournaments.room.entrantHint', { host: () => <Name>{host.name}</Name> })}
        </p>
        <PlayerCount room={room} />
      </Poster>
      <ActionButton mutation={LeaveTournamentDocument} variables={{ code }} size="small">
        {t('tournaments.room.leaveTheTournament')}
      </ActionButton>
    </div>
  );
}
