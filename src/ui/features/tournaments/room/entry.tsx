import type { ReactNode } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import {
  JoinTournamentDocument,
  LeaveTournamentDocument,
  type RoomFragment,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { Name } from '@/ui/shared/players/name';
import { playerCount } from '../words';
import { Poster } from './poster';

interface EntryProps {
  room: RoomFragment;
  onChange: (room: RoomFragment) => void;
}

/** Getting in, and waiting for the start. */
export function Entry({ room, onChange }: EntryProps): ReactNode {
  const t = useT();
  const { code, me, amHost, entrantCount, maxEntrants, host } = room;
  const join = useAction(JoinTournamentDocument);
  const leave = useAction(LeaveTournamentDocument);
  const hydrated = useHydrated();

  async function enter(): Promise<null> {
    const joined = await join.send({ code });
    if (joined) onChange(joined.joinTournament);
    return null;
  }

  async function withdraw(): Promise<void> {
    const left = await leave.send({ code });
    if (left) onChange(left.leaveTournament);
  }

  if (!me) {
    return (
      <Panel
        className="mx-auto w-full max-w-xl"
        title={t(amHost ? 'Playing too?' : 'Come and play')}
        actions={<Badge>{playerCount(t, entrantCount)}</Badge>}
      >
        {entrantCount >= maxEntrants ? (
          <Notice kind="warning">{t(REASONS.TOURNAMENT_FULL.say, { max: maxEntrants })}</Notice>
        ) : (
          <StartForm start={enter} action={join}>
            <SubmitButton variant={amHost ? 'secondary' : 'primary'} size="large">
              {t('Join')}
            </SubmitButton>
          </StartForm>
        )}
      </Panel>
    );
  }
  return (
    <div className="mx-auto flex w-full max-w-xl flex-col items-center gap-4">
      <Poster tone="green" weapon="SCISSORS" title={t('You’re in!')}>
        <Name className="text-2xl font-extrabold">{me.user.name}</Name>
        <p>
          {amHost
            ? t('Start when everyone is here.')
            : t.rich('Keep this page open. Your first match comes up by itself when {host} starts.', {
                host: <Name>{host.name}</Name>,
              })}
        </p>
        <Badge>{playerCount(t, entrantCount)}</Badge>
      </Poster>
      <Button size="small" disabled={!hydrated} busy={leave.pending} onClick={() => void withdraw()}>
        {t('Leave the tournament')}
      </Button>
      {leave.problem && <Notice kind="error">{leave.problem.message}</Notice>}
    </div>
  );
}
