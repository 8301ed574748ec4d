import { hasEnded } from '@/lib/game/state';
import type { Pair } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';
import type { ContenderFragment, GameOutlineFragment } from '@/ui/shared/api/generated/graphql';
import { gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import type { EndedOutlineFragment } from '../api/generated/graphql';
import { liveTerms } from './terms';

/** As much of a game as a list or a notice needs. */
export type Outline = GameOutlineFragment;

export function isPaired({ players }: { players: unknown[] }): boolean {
  return players.length === 2;
}

/** A user, with what the game's club or tournament calls them. */
export interface Named {
  name: string;
  user: ContenderFragment;
}

interface Seats {
  players: Named[];
  invited: ContenderFragment | null;
  invitedName: string | null;
}

/** Who sits in each seat, or is invited to it. */
export function sidesOf({ players: [host, guest], invited, invitedName }: Seats): Pair<Named | undefined> {
  return [host, guest ?? (invited ? { user: invited, name: invitedName ?? invited.name } : undefined)];
}

/** The other player, as seen by someone who sits in the game or is invited to it. */
export function opponentIn(game: Outline): Named | undefined {
  return sidesOf(game)[game.mySeat === 0 ? 1 : 0];
}

export function termsOf(t: Translate, game: Outline): string {
  const { format, scoreLimit, roundSeconds: seconds, totalRounds: rounds } = game;
  const terms =
    format === 'CORRESPONDENCE'
      ? t('shared.correspondenceTerms', { rounds: rounds ?? '' })
      : liveTerms(t, { scoreLimit, totalRounds: rounds, roundSeconds: seconds });
  return game.friendly ? t('shared.termsFriendly', { terms }) : terms;
}

/** A match that is still to be played is played on its tournament's page. */
export function placeToPlay(game: Outline): string {
  return game.tournamentCode && !hasEnded(game) ? tournamentPath(game.tournamentCode) : gamePath(game);
}

/** What a game may want from one of its players, the most pressing first. */
export const DUTIES = ['play', 'ready', 'answer', 'move', 'wait', 'none'] as const;
export type Duty = (typeof DUTIES)[number];

/** `game` is one that the viewer sits in or is invited to. */
export function dutyIn(game: Outline): Duty {
  if (hasEnded(game)) return 'none';
  if (game.format === 'CORRESPONDENCE') {
    if (game.mySeat === 1 && !game.accepted) return 'answer';
    return game.myNextRound === null ? 'wait' : 'move';
  }
  if (game.mySeat === null) return 'answer';
  if (game.status === 'ACTIVE') return 'play';
  return isPaired(game) ? 'ready' : 'wait';
}

export type EndKind = 'finished' | 'declined' | 'withdrawn' | 'cancelled' | 'expired';

/** How a game ended, without who won it. */
export function endKindOf(game: EndedOutlineFragment): EndKind {
  if (game.status === 'FINISHED') return 'finished';
  if (game.endReason === 'ABANDONED') return 'expired';
  if (!game.endedBy || game.accepted) return 'cancelled';
  return game.endedBy.id === game.players[0]?.user.id ? 'withdrawn' : 'declined';
}
