import type { ReactNode } from 'react';
import { useSend } from '@/ui/shared/api/use-send';
import { StartForm, SubmitButton } from '../start/start-form';
import { takeSeat } from '../start/take-seat';
import { Card } from './card';
import type { OnlinePlay } from './use-online-play';
import { WithdrawButton } from './withdraw-button';

/** What someone who may take the free seat sees. */
export function Invitation({ play: { game, receive } }: { play: OnlinePlay }): ReactNode {
  const send = useSend();

  async function start(): Promise<null> {
    receive(await takeSeat(send, game.id));
    return null;
  }

  return (
    <Card>
      <StartForm start={start}>
        <SubmitButton variant="primary" size="large">
          Accept the challenge
        </SubmitButton>
      </StartForm>
      {game.canCancel && <WithdrawButton gameId={game.id}>Decline</WithdrawButton>}
    </Card>
  );
}
