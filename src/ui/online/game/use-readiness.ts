import { noop } from 'es-toolkit';
import { useEffect } from 'react';
import { READY_MS } from '@/lib/game/timing';
import { useSocketStatus } from '../../api/api-provider';
import { SayReadyDocument, SayUnreadyDocument } from '../../api/generated/graphql';
import { useSend } from '../../api/use-send';
import { readyGames } from '../id-set';
import type { Game } from './game';
import { onVisibilityChange } from './visibility';

const RENEW_EVERY_MS = READY_MS / 4;

/** Sent one after another, so that the last word is the one that stands. */
let lastWord: Promise<unknown> = Promise.resolve();

/** Whether the player has said that they are ready. The server is told so only while they can see the game. */
export function useReadiness({ id: gameId, status, mySeat }: Game): boolean {
  const send = useSend();
  const willing = readyGames.useIds().includes(gameId);
  const connected = useSocketStatus() === 'connected';
  const holding = willing && connected && status === 'WAITING' && mySeat !== null;

  useEffect(() => {
    if (!holding) return;
    function say(ready: boolean): void {
      // `keepalive` lets it out of a tab that is closing. A lost word is made good by the next, or lapses.
      const context = { fetchOptions: { keepalive: true, signal: AbortSignal.timeout(RENEW_EVERY_MS) } };
      const word = (): Promise<unknown> =>
        ready ? send(SayReadyDocument, { gameId }, context) : send(SayUnreadyDocument, { gameId }, context);
      lastWord = lastWord.then(word).catch(noop);
    }
    const renew = (): void => void (document.hidden || say(true));

    renew();
    const renewal = setInterval(renew, RENEW_EVERY_MS);
    const stopWatching = onVisibilityChange(() => say(!document.hidden));
    return () => {
      clearInterval(renewal);
      stopWatching();
      say(false);
    };
  }, [holding, gameId, send]);

  return willing;
}
