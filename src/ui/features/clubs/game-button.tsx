import type { TypedDocumentNode } from '@apollo/client';
import { useRouter } from 'next/navigation';
import { type ComponentProps, type ReactNode, useTransition } from 'react';
import { useAction } from '@/ui/shared/api/use-action';
import { useMayPlay } from '@/ui/shared/forms/start-form';
import { readyGames } from '@/ui/shared/games/attention';
import { gamePath } from '@/ui/shared/games/game-path';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';

interface GameButtonProps<Variables> extends ComponentProps<typeof Button> {
  mutation: TypedDocumentNode<{ game: { id: string } }, Variables>;
  variables: NoInfer<Variables>;
}

/** One tap makes or joins a game, says that the player is ready, and goes there. */
export function GameButton<Variables extends Record<string, unknown>>({
  mutation,
  variables,
  ...button
}: GameButtonProps<Variables>): ReactNode {
  const router = useRouter();
  const { send, pending, problem } = useAction(mutation);
  const [leaving, leave] = useTransition();

  async function play(): Promise<void> {
    const game = leaving ? null : (await send(variables))?.game;
    if (!game) return;
    readyGames.add(game.id);
    leave(() => router.push(gamePath(game)));
  }

  return (
    <>
      <Button {...button} disabled={!useMayPlay()} busy={pending || leaving} onClick={() => void play()} />
      {problem && (
        <Notice kind="error" className="w-full">
          {problem.message}
        </Notice>
      )}
    </>
  );
}
