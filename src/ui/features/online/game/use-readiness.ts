import { useMutation } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useEffect } from 'react';
import { READY_MS } from '@/lib/game/timing';
import { useSocketStatus } from '@/ui/shared/viewer/api-provider';
import { SayReadyDocument, SayUnreadyDocument } from '@/ui/shared/api/generated/graphql';
import { readyGames } from '../id-set';
import type { Game } from './game';
import { onVisibilityChange } from '@/ui/shared/kit/visibility';

const RENEW_EVERY_MS = READY_MS / 4;

/** Lets a request out of a tab that is closing. */
const OUTLIVE_PAGE = { fetchOptions: { keepalive: true } };

/** Whether the player has said that they are ready. The server is told so only while they can see the game. */
export function useReadiness({ id: gameId, status, mySeat }: Game): boolean {
  const [sayReady] = useMutation(SayReadyDocument, { variables: { gameId } });
  const [sayUnready] = useMutation(SayUnreadyDocument, { variables: { gameId }, context: OUTLIVE_PAGE });
  const willing = readyGames.useIds().includes(gameId);
  const connected = useSocketStatus() === 'connected';
  const holding = willing && connected && status === 'WAITING' && mySeat !== null;

  useEffect(() => {
    if (!holding) return;
    let left = false;
    const away = (): boolean => left || document.hidden;
    // Failures need no care: a lost `ready` is renewed, and after a lost `unready` it lapses.
    const takeBack = (): void => void sayUnready().catch(noop);
    function renew(): void {
      // The player may go while it is on its way, and their `unready` overtake it.
      if (!away()) sayReady().then(() => away() && takeBack(), noop);
    }

    renew();
    const renewal = setInterval(renew, RENEW_EVERY_MS);
    const stopWatching = onVisibilityChange(() => (away() ? takeBack() : renew()));
    addEventListener('pagehide', takeBack);
    return () => {
      left = true;
      clearInterval(renewal);
      stopWatching();
      removeEventListener('pagehide', takeBack);
      takeBack();
    };
  }, [holding, sayReady, sayUnready]);

  return willing;
}
