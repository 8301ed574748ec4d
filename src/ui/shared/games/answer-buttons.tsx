import type { TypedDocumentNode } from '@apollo/client';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { TakeSeatDocument, WithdrawGameDocument } from '@/ui/shared/api/generated/graphql';
import { type Action, useAction } from '@/ui/shared/api/use-action';
import { readyGames } from '@/ui/shared/games/attention';
import { gamePath } from '@/ui/shared/games/game-path';
import { Button } from '@/ui/shared/kit/button';
import type { Outline } from './outline';

/** Accepts or declines a challenge of either format. */
export function AnswerButtons({ game }: { game: Outline }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const join = useTakeSeat(TakeSeatDocument);
  const decline = useAction(WithdrawGameDocument);
  const answering = join.pending || decline.pending;
  const problem = !answering && (join.problem ?? decline.problem);

  async function accept(): Promise<void> {
    if (await join.send({ gameId: game.id })) router.push(gamePath(game));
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
          {t('shared.accept')}
        </Button>
        <Button
          size="small"
          busy={decline.pending}
          disabled={join.pending}
          onClick={() => void decline.send({ gameId: game.id })}
        >
          {t('shared.decline')}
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

/** Taking a seat counts as being ready, so only the player who waited is asked. */
export function useTakeSeat<Data>(
  mutation: TypedDocumentNode<Data, { gameId: string }>,
): Action<Data, { gameId: string }> {
  const join = useAction(mutation);
  return {
    ...join,
    async send(variables) {
      const joined = await join.send(variables);
      if (joined) readyGames.add(variables.gameId);
      return joined;
    },
  };
}
