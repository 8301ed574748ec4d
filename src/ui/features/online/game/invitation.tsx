import type { ReactNode } from 'react';
import { StartForm, SubmitButton } from '../start/start-form';
import { useTakeSeat } from '../start/use-take-seat';
import { Card } from './card';
import type { OnlinePlay } from './use-online-play';
import { WithdrawButton } from './withdraw-button';

/** What someone who may take the free seat sees. */
export function Invitation({ play: { game, receive } }: { play: OnlinePlay }): ReactNode {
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
          Accept the challenge
        </SubmitButton>
      </StartForm>
      {game.canCancel && <WithdrawButton gameId={game.id}>Decline</WithdrawButton>}
    </Card>
  );
}
