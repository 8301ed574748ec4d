import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { CancelGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Button } from '@/ui/shared/kit/button';
import { gamePath } from '@/ui/shared/games/game-path';
import { type Outline } from '../outline';
import { useTakeSeat } from './use-take-seat';

/** Accepts or declines a challenge of either format. */
export function AnswerButtons({ game }: { game: Outline }): ReactNode {
  const t = useT();
  const router = useRouter();
  const join = useTakeSeat();
  const decline = useAction(CancelGameDocument);
  const answering = join.pending || decline.pending;
  const problem = !answering && (join.problem ?? decline.problem);

  async function accept(): Promise<void> {
    if (game.format !== 'LIVE' || (await join.send({ gameId: game.id }))) router.push(gamePath(game));
  }

  return (
    <>
      <div className="flex gap-2">
        <Button
          size="small"
          variant="primary"
          busy={join.pending}
          disabled={decline.pending}
          onClick={() => void accept()}
        >
          {t('Accept')}
        </Button>
        <Button
          size="small"
          busy={decline.pending}
          disabled={join.pending}
          onClick={() => void decline.send({ gameId: game.id })}
        >
          {t('Decline')}
        </Button>
      </div>
      {problem && (
        <p role="alert" className="w-full font-bold">
          {problem.message}
        </p>
      )}
    </>
  );
}
