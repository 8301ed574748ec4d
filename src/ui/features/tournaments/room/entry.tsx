import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { LeaveTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { NameField, refusalIn } from '@/ui/shared/forms/name-field';
import { useSignUpsClosed } from '@/ui/shared/forms/start-form';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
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

/** A plain form, so that a guest can send it before any script has come. */
export function JoinForm({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { code, status, format, amHost, canEnter, maxEntrants } = room;
  const late = status === 'RUNNING' && !canEnter;
  const viewer = useViewer();
  const closed = useSignUpsClosed();
  const query = Object.fromEntries(useSearchParams());
  const problem = refusalIn(t, query);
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
        <form method="post" action={tournamentPath(code)} className="flex flex-col gap-4">
          {room.club ? (
            problem && <Notice kind="error">{problem.message}</Notice>
          ) : (
            <NameField
              signedIn={viewer !== null}
              defaultValue={query.name ?? viewer?.user.name}
              closed={closed}
              problem={problem}
              returnTo={tournamentPath(code)}
            />
          )}
          <Button type="submit" variant={amHost ? 'secondary' : 'primary'} size="large">
            {t('shared.join')}
          </Button>
        </form>
      )}
    </Panel>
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
              : t.rich('tournaments.room.entrantHint', { host: () => <Name>{hostName}</Name> })}
        </p>
        <PlayerCount room={room} />
      </Poster>
      <ActionButton mutation={LeaveTournamentDocument} variables={{ code }} size="small">
        {t('tournaments.room.leaveTheTournament')}
      </ActionButton>
    </div>
  );
}
