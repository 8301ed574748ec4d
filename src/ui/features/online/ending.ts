import type { EndingFragment } from '@/ui/shared/api/generated/graphql';
import { isPaired, type Outline } from './outline';

export type Ending = EndingFragment;

export type Outcome = 'finished' | 'declined' | 'withdrawn' | 'cancelled' | 'expired';

/** A correspondence challenge seats both players at once, so its first move is what accepts it. */
export function wasTakenUp(game: Outline): boolean {
  if (game.format === 'LIVE' || game.status === 'FINISHED') return isPaired(game);
  return game.players[1]?.hiddenMoves !== 0;
}

/** How a game ended, without who won it. */
export function outcomeOf(game: Ending): Outcome {
  if (game.status === 'FINISHED') return 'finished';
  if (game.endReason === 'ABANDONED') return 'expired';
  if (!game.endedBy || wasTakenUp(game)) return 'cancelled';
  return game.endedBy.id === game.players[0]?.user.id ? 'withdrawn' : 'declined';
}
