import type { Translate } from '#words';
import { hasEnded } from '@/lib/game/state';
import type { ContenderFragment, GameOutlineFragment } from '@/ui/shared/api/generated/graphql';
import { gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import { liveTerms } from '@/ui/shared/games/terms';

/** As much of a game as a list or a notice needs. */
export type Outline = GameOutlineFragment;

export function isPaired({ players }: Pick<Outline, 'players'>): boolean {
  return players.length === 2;
}

/** The other player, as seen by someone who sits in the game or is invited to it. */
export function opponentIn({ mySeat, players, invited }: Outline): ContenderFragment | null {
  return (mySeat === 0 ? (players[1]?.user ?? invited) : players[0]?.user) ?? null;
}

export function termsOf(t: Translate, game: Outline): string {
  const { format, scoreLimit, roundSeconds: seconds, totalRounds: rounds } = game;
  const terms =
    format === 'CORRESPONDENCE'
      ? t('{rounds, plural, one {# round} other {# rounds}} by correspondence', { rounds })
      : liveTerms(t, { scoreLimit, totalRounds: rounds, roundSeconds: seconds });
  return game.friendly ? t('{terms}, friendly', { terms }) : terms;
}

/** A match that is still to be played is played on its tournament's page. */
export function placeToPlay(game: Outline): string {
  return game.tournamentCode && !hasEnded(game) ? tournamentPath(game.tournamentCode) : gamePath(game);
}
