import { useMutation } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useEffect, useEffectEvent } from 'react';
import { READY_MS } from '@/lib/game/timing';
import type { Seat } from '@/lib/seats';
import type { Game } from '@/ui/features/game/game';
import {
  MarkEndingSeenDocument,
  SayReadyDocument,
  SayUnreadyDocument,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { useAction } from '@/ui/shared/api/use-action';
import { dismissed, eventIn, readyGames } from '@/ui/shared/games/attention';
import { useStored } from '@/ui/shared/kit/stored';
import { onVisibilityChange, usePageVisible } from '@/ui/shared/kit/visibility';
import { useSocketStatus } from '@/ui/shared/viewer/api-provider';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { hasSeatFor, ownSeat } from './game';
import { type FollowedGame, useGame } from './use-game';
import { type Moves, useMoves } from './use-moves';
import { type Playback, usePlayback } from './use-playback';

/** Everything that the game's page draws from. */
export interface OnlinePlay extends FollowedGame {
  /** Null for a spectator. */
  seat: Seat | null;
  mayJoin: boolean;
  ready: boolean;
  moves: Moves;
  playback: Playback;
}

export function useOnlinePlay(initial: Game, code: string | undefined): OnlinePlay {
  const followed = useGame(initial, code);
  const { game } = followed;
  const seat = ownSeat(game);
  const moves = useMoves(followed);
  const readyHere = useReadiness(game);
  const user = useViewer()?.user;
  return {
    ...followed,
    seat,
    mayJoin: hasSeatFor(game, user?.id),
    ready: readyHere || (seat !== null && game.players[seat]?.ready === true),
    moves,
    playback: usePlayback(followed, moves.openRound !== null),
  };
}

const RENEW_EVERY_MS = READY_MS / 4;

/** Lets a request out of a tab that is closing. */
const OUTLIVE_PAGE = { fetchOptions: { keepalive: true } };

/** Whether the player has said that they are ready. The server is told so only while they can see the game. */
function useReadiness({ id: gameId, status, mySeat }: Game): boolean {
  const [sayReady] = useMutation(SayReadyDocument, { variables: { gameId } });
  const [sayUnready] = useMutation(SayUnreadyDocument, { variables: { gameId }, context: OUTLIVE_PAGE });
  const willing = useStored(readyGames).includes(gameId);
  const connected = useSocketStatus() === 'connected';
  const holding = willing && connected && status === 'WAITING' && mySeat !== null;
  const stillWaits = useEffectEvent(() => status === 'WAITING');

  useEffect(() => {
    if (!holding) return;
    let left = false;
    const away = (): boolean => left || document.hidden;
    // Failures are harmless: `ready` is sent again soon, and it lapses by itself if `unready` is lost.
    const takeBack = (): void => void sayUnready().catch(noop);
    function renew(): void {
      // If the player leaves meanwhile, their `unready` may arrive first, so it is sent again.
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
      if (stillWaits()) takeBack();
    };
  }, [holding, sayReady, sayUnready]);

  return willing;
}

/** Once a player has been shown how their game ended, no tab or device need tell them. */
export function useMarkSeen({ game, seat, playback }: OnlinePlay): void {
  const markSeen = useAction(MarkEndingSeenDocument, UNTIL_ANSWERED);
  const viewer = useViewer();
  const concerned = seat !== null || (viewer !== null && game.invited?.id === viewer.user.id);
  const seen = usePageVisible() && concerned && playback.resultKnown;

  const mark = useEffectEvent(() => {
    dismissed.add(eventIn(game));
    void markSeen.send({ gameId: game.id });
  });
  useEffect(() => {
    if (seen) mark();
  }, [seen]);
}
