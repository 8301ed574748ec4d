import type { ReactNode } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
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
  const t = useT();
  return (
    <Badge>{t('{count, plural, one {# player} other {# players}}', { count: room.entrantCount })}</Badge>
  );
}

export function JoinForm({ room }: RoomProps): ReactNode {
  const t = useT();
  const { code, status, format, amHost, canEnter, maxEntrants } = room;
  const late = status === 'RUNNING' && !canEnter;
  const join = useAction(JoinTournamentDocument);
  return (
    <Panel
      className="mx-auto w-full max-w-xl"
      title={t(late ? 'Come along' : amHost ? 'Playing too?' : 'Come and play')}
      actions={<PlayerCount room={room} />}
    >
      {late && <p className="mb-4">{t(FORMATS[format].lateJoin)}</p>}
      {!canEnter && !late ? (
        <Notice kind="warning">{t(REASONS.TOURNAMENT_FULL.say, { max: maxEntrants })}</Notice>
      ) : (
        <StartForm start={() => join.send({ code }).then(() => null)} action={join} listed={false}>
          <SubmitButton variant={amHost ? 'secondary' : 'primary'} size="large">
            {t('Join')}
          </SubmitButton>
        </StartForm>
      )}
    </Panel>
  );
}

export function WaitingToStart({ room }: RoomProps): ReactNode {
  const t = useT();
  const { code, amHost, host, startsAt } = room;
  return (
    <div className="mx-auto flex w-full max-w-xl flex-col items-center gap-4">
      <Poster tone="green" weapon="SCISSORS" title={t('You’re in!')}>
        <Name className="text-2xl font-extrabold">{useViewer()?.user.name}</Name>
        <p>
          {startsAt
            ? t('Keep this page open. Your first match comes up by itself.')
            : amHost
              ? t('Start when everyone is here.')
              : t.rich('Keep this page open. Your first match comes up by itself when {host} starts.', {
                  host: <Name>{host.name}</Name>,
                })}
        </p>
        <PlayerCount room={room} />
      </Poster>
      <ActionButton mutation={LeaveTournamentDocument} variables={{ code }} size="small">
        {t('Leave the tournament')}
      </ActionButton>
    </div>
  );
}
