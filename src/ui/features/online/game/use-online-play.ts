import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { type Game, hasSeatFor, ownSeat } from './game';
import { type FollowedGame, useGame } from './use-game';
import { type Moves, useMoves } from './use-moves';
import { type Playback, usePlayback } from './use-playback';
import { useReadiness } from './use-readiness';
import type { Seat } from '@/lib/seats';

/** Everything that the game's page draws from. */
export interface OnlinePlay extends FollowedGame {
  /** Null for a spectator. */
  seat: Seat | null;
  mayJoin: boolean;
  ready: boolean;
  moves: Moves;
  playback: Playback;
}

export function useOnlinePlay(initial: Game): OnlinePlay {
  const followed = useGame(initial);
  const { game } = followed;
  const seat = ownSeat(game);
  const moves = useMoves(followed);
  const readyHere = useReadiness(game);
  return {
    ...followed,
    seat,
    mayJoin: hasSeatFor(game, useViewer()?.user.id),
    ready: readyHere || (seat !== null && game.players[seat]?.ready === true),
    moves,
    playback: usePlayback(followed, moves.openRound !== null),
  };
}
