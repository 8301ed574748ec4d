import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { CancelGameDocument } from '@/ui/shared/api/generated/graphql';
import { useSend } from '@/ui/shared/api/use-send';
import { Button } from '@/ui/shared/kit/button';
import { gamePath } from '@/ui/shared/games/game-path';
import { type Outline } from '../outline';
import { useAttempt } from '../use-attempt';
import { takeSeat } from './take-seat';

/** Accepts or declines a challenge of either format. */
export function AnswerButtons({ game }: { game: Outline }): ReactNode {
  const send = useSend();
  const router = useRouter();
  const { attempt, error } = useAttempt();

  async function accept(): Promise<void> {
    if (game.format === 'LIVE') await takeSeat(send, game.id);
    router.push(gamePath(game));
  }

  return (
    <>
      <div className="flex gap-2">
        <Button size="small" variant="primary" onClick={() => attempt(accept)}>
          Accept
        </Button>
        <Button size="small" onClick={() => attempt(() => send(CancelGameDocument, { gameId: game.id }))}>
          Decline
        </Button>
      </div>
      {error && (
        <p role="alert" className="w-full font-bold">
          {error.message}
        </p>
      )}
    </>
  );
}
