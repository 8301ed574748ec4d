import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useT } from '#words';
import {
  GiveUpNameDocument,
  GuestNameDocument,
  JoinTournamentDocument,
  type RoomFragment,
  TakeNameDocument,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { Button } from '@/ui/shared/kit/button';
import { Card } from '@/ui/shared/kit/card';
import { Notice } from '@/ui/shared/kit/notice';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

/** Someone removed before the start may come back, under a name that they do not choose. */
export function Removed({ room: { code, status } }: { room: RoomFragment }): ReactNode {
  const t = useT();
  const viewer = useViewer();
  const open = status === 'OPEN';
  const { data } = useQuery(GuestNameDocument, {
    variables: { name: t('Guest') },
    skip: !open,
    fetchPolicy: 'no-cache',
    ssr: false,
  });
  const [signOut, signUp, join] = [
    useAction(GiveUpNameDocument),
    useAction(TakeNameDocument),
    useAction(JoinTournamentDocument),
  ];
  const steps = [signOut, signUp, join];
  const busy = steps.some(({ pending }) => pending);
  const name = data?.signUpsOpen && data.freeName;

  async function rejoin(guest: string): Promise<void> {
    if (busy || !(await signOut.send({}))) return;
    if (await signUp.send({ name: guest })) await join.send({ code });
    announceViewerChange();
  }

  return (
    <Card>
      <p role="status" className="text-lg font-bold">
        {t('The host removed you from this tournament.')}
      </p>
      {open && name && (
        <>
          <Button variant="primary" busy={busy} onClick={() => void rejoin(name)}>
            {t('Join as {name}', { name })}
          </Button>
          <p className="text-sm text-muted">
            {t(
              viewer?.hasPassword
                ? 'This signs you out as {name}.'
                : 'This gives up the name {name} for good.',
              { name: viewer?.user.name },
            )}
          </p>
        </>
      )}
      {steps.map(
        ({ problem }, step) =>
          problem && (
            <Notice key={step} kind="error">
              {problem.message}
            </Notice>
          ),
      )}
    </Card>
  );
}
