import type { ContenderFragment, GameOutlineFragment } from '@/ui/shared/api/generated/graphql';

/** As much of a game as a list or a notice needs. */
export type Outline = GameOutlineFragment;

export function isPaired({ players }: Pick<Outline, 'players'>): boolean {
  return players.length === 2;
}

/** The other player, as seen by someone who sits in the game or is invited to it. */
export function opponentIn({ mySeat, players, invited }: Outline): ContenderFragment | null {
  return (mySeat === 0 ? (players[1]?.user ?? invited) : players[0]?.user) ?? null;
}

export function termsOf({ scoreLimit, roundSeconds, totalRounds }: Outline): string {
  if (totalRounds === null) return `First to ${scoreLimit}, ${roundSeconds} s a round`;
  return `${totalRounds} ${totalRounds === 1 ? 'round' : 'rounds'} by correspondence`;
}
