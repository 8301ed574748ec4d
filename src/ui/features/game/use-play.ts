import { useMutation } from '@apollo/client/react';
import { clamp, noop } from 'es-toolkit';
import { useEffect, useEffectEvent, useState } from 'react';
import { hasEnded } from '@/lib/game/state';
import { LEAD_IN_MS, READY_MS } from '@/lib/game/timing';
import type { Round } from '@/lib/round';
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
import { hasSeatFor, isLongMatch, ownSeat, roundsOf } from './game';
import { type FollowedGame, useGame } from './use-game';
import { type Moves, useMoves } from './use-moves';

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

/** Long enough for the hands to open and the blow to land. */
const SHORTEST_REVEAL_MS = 1400;

export interface Playback {
  /** The round on show, or undefined once the screen has caught up with the game. */
  round: Round | undefined;
  /** The rounds up to that one. The screen shows no later one, so as not to spoil the result. */
  shown: Round[];
  /** Whether the screen has reached the end of the game at least once. */
  resultKnown: boolean;
  paused: boolean;
  /** Stops at a round. Any number past the last is the present. */
  stopAt: (number: number) => void;
  playFrom: (number: number) => void;
}

/** Shows the revealed rounds one at a time, however fast they come. It serves live play and replays alike. */
function usePlayback({ game, countdownFrom, pastRounds }: FollowedGame, mustChoose: boolean): Playback {
  const rounds = roundsOf(game);
  const startsAtFirstRound = game.format === 'CORRESPONDENCE' && game.mySeat !== null;
  const [{ number, paused }, setPlace] = useState({
    number: startsAtFirstRound ? 1 : rounds.length + 1,
    paused: false,
  });
  const [resultKnown, setResultKnown] = useState(false);
  const playFrom = (from: number): void => setPlace({ number: from, paused: false });

  if (!startsAtFirstRound && !resultKnown && number <= pastRounds) playFrom(pastRounds + 1);
  // There is no time for old rounds when the player's clock is running, or when bots race through a long match.
  const skipsToLatest = mustChoose || (isLongMatch(game) && !resultKnown);
  if (skipsToLatest && number < rounds.length) playFrom(rounds.length);
  const round = rounds[number - 1];
  if (hasEnded(game) && !round && !resultKnown) setResultKnown(true);

  // In a running game a reveal fills the next round's lead-in, and is brisk when the screen is behind.
  const revealMs = useEffectEvent(() => {
    if (countdownFrom === null) return LEAD_IN_MS;
    const spareMs = number < rounds.length ? 0 : Math.ceil(countdownFrom - performance.now());
    return clamp(spareMs, SHORTEST_REVEAL_MS, LEAD_IN_MS);
  });
  // An ended game's last rounds play only while the page is visible.
  const watched = usePageVisible() || !hasEnded(game);
  const running = round !== undefined && !paused && watched;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setPlace({ number: number + 1, paused: false }), revealMs());
    return () => clearTimeout(timer);
  }, [number, running]);

  return {
    round,
    shown: rounds.slice(0, number),
    resultKnown,
    paused,
    stopAt: (at) => setPlace({ number: at, paused: at <= rounds.length }),
    playFrom,
  };
}
