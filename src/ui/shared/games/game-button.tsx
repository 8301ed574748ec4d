import type { OperationVariables } from '@apollo/client';
import { useRouter } from 'next/navigation';
import { type ReactNode, useTransition } from 'react';
import { ActionButton, type ActionButtonProps } from '../forms/action-button';
import { useMayPlay } from '../forms/start-form';
import { readyGames } from './attention';
import { gamePath } from './game-path';

/** One tap makes or joins a game, says that the player is ready, and goes there. */
export function GameButton<Variables extends OperationVariables>(
  button: ActionButtonProps<{ game: { id: string } }, Variables>,
): ReactNode {
  const router = useRouter();
  const [leaving, leave] = useTransition();

  function enter({ game }: { game: { id: string } }): void {
    readyGames.add(game.id);
    leave(() => router.push(gamePath(game)));
  }

  return <ActionButton {...button} disabled={!useMayPlay()} busy={leaving} onDone={enter} />;
}
