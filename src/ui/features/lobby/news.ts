import { housePlayerCalled } from '@/lib/house/roster';
import { isolate } from '@/lib/isolate';
import type { MessageKey, Translate } from '@/lib/words/catalogue';
import type { EndedOutlineFragment } from '@/ui/shared/api/generated/graphql';
import { dutyIn, endKindOf, opponentIn, type Outline } from '@/ui/shared/games/outline';
import { nameText } from '@/ui/shared/players/name';

/** Why an unfinished game needs the player, if it does. In all of these, the tag `name` is the opponent. */
export function callFrom(game: Outline): MessageKey | null {
  const name = opponentIn(game)?.name;
  const duty = dutyIn(game);
  if (duty === 'answer') return 'notices.nameChallengesYou';
  if (duty === 'play') return 'notices.gameOn';
  if (duty === 'ready' && game.tournamentCode) return 'notices.matchWaiting';
  if (duty !== 'ready' || game.players.some(({ ready }, seat) => ready && seat === game.mySeat)) return null;
  // A game against the house waits for as long as the player likes.
  if (housePlayerCalled(name ?? '')) return null;
  if (game.players.some(({ ready }) => ready)) return 'notices.opponentWaiting';
  return game.mySeat === 0 ? 'notices.joined' : null;
}

/** Says who ended a game, and leaves who won it to the game's page. */
export function newsOf(game: EndedOutlineFragment): MessageKey {
  const name = opponentIn(game)?.name;
  switch (endKindOf(game)) {
    case 'finished':
      return 'notices.gameOver';
    case 'declined':
      return 'notices.declined';
    case 'withdrawn':
      return name ? 'notices.withdrawn' : 'notices.cancelled';
    case 'cancelled':
      if (game.endedBy) return 'notices.cancelledBy';
      return name ? 'notices.cancelledWith' : 'notices.cancelled';
    case 'expired':
      if (!name) return 'notices.nobodyJoined';
      if (game.accepted) return 'notices.gameExpired';
      return game.mySeat === 0 ? 'notices.ownChallengeExpired' : 'notices.challengeExpired';
  }
}

/** For plain text, such as the tab's title. */
export function newsText(t: Translate, news: MessageKey, game: Outline): string {
  return t.markup(news, { name: () => isolate(nameText(t, opponentIn(game)?.name ?? '')) });
}
