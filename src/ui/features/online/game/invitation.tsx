import type { ReactNode } from 'react';
import { useT } from '#words';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { useTakeSeat } from '../start/use-take-seat';
import { Card } from '@/ui/shared/kit/card';
import type { OnlinePlay } from './use-online-play';
import { WithdrawButton } from './withdraw-button';

/** What someone who may take the free seat sees. */
export function Invitation({ play: { game, receive } }: { play: OnlinePlay }): ReactNode {
  const t = useT();
  const seat = useTakeSeat();

  async function start(): Promise<null> {
    const joined = await seat.send({ gameId: game.id });
    if (joined) receive(joined.joinGame);
    return null;
  }

  return (
    <Card>
      <StartForm start={start} action={seat}>
        <SubmitButton variant="primary" size="large">
          {t('Accept the challenge')}
        </SubmitButton>
      </StartForm>
      {game.canCancel && <WithdrawButton gameId={game.id}>{t('Decline')}</WithdrawButton>}
    </Card>
  );
}
