import { housePlayerCalled } from '@/lib/house/roster';
import { type Message, msg } from '@/lib/words/message';
import type { EndedOutlineFragment } from '@/ui/shared/api/generated/graphql';
import { dutyIn, opponentIn, outcomeOf, type Outline, wasTakenUp } from '@/ui/shared/games/outline';

/** Why an unfinished game needs the player, if it does. In all of these, `{name}` is the opponent. */
export function callFrom(game: Outline): Message | null {
  const name = opponentIn(game)?.name;
  const duty = dutyIn(game);
  if (duty === 'answer') return msg('{name} challenges you');
  if (duty === 'play') return msg('Your game with {name} is on');
  if (duty === 'ready' && game.tournamentCode) return msg('Your tournament match with {name} is waiting');
  if (duty !== 'ready' || game.players.some(({ ready }, seat) => ready && seat === game.mySeat)) return null;
  // A game against the house waits for as long as the player likes.
  if (housePlayerCalled(name ?? '')) return null;
  if (game.players.some(({ ready }) => ready)) return msg('{name} is waiting for you');
  return game.mySeat === 0 ? msg('{name} has joined your game') : null;
}

/** Says who ended a game, and leaves who won it to the game's page. */
export function newsOf(game: EndedOutlineFragment): Message {
  const name = opponentIn(game)?.name;
  switch (outcomeOf(game)) {
    case 'finished':
      return msg('Your game with {name} is over');
    case 'declined':
      return msg('{name} declined your challenge');
    case 'withdrawn':
      return name ? msg('{name} withdrew the challenge') : msg('Your game was cancelled');
    case 'cancelled':
      if (game.endedBy) return msg('{name} cancelled your game');
      return name ? msg('Your game with {name} was cancelled') : msg('Your game was cancelled');
    case 'expired':
      if (!name) return msg('Nobody joined your game in time');
      if (wasTakenUp(game)) return msg('Your game with {name} has expired');
      return game.mySeat === 0
        ? msg('Your challenge to {name} has expired')
        : msg('A challenge from {name} has expired');
  }
}
