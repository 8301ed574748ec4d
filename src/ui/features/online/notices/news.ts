import type { Translate } from '#words';
import { housePlayerCalled } from '@/lib/house/roster';
import { dutyIn } from '../duty';
import { type Ending, outcomeOf, wasTakenUp } from '../ending';
import { opponentIn, type Outline } from '../outline';

/** What an unfinished game is worth interrupting the player for, if anything. */
export function callFrom(t: Translate, game: Outline): string | null {
  const name = opponentIn(game)?.name;
  const duty = dutyIn(game);
  if (duty === 'answer') return t('{name} challenges you', { name });
  if (duty === 'play') return t('Your game with {name} is on', { name });
  if (duty === 'ready' && game.tournamentCode)
    return t('Your tournament match with {name} is waiting', { name });
  if (duty !== 'ready' || game.players.some(({ ready }, seat) => ready && seat === game.mySeat)) return null;
  // The house can wait for ever.
  if (housePlayerCalled(name ?? '')) return null;
  if (game.players.some(({ ready }) => ready)) return t('{name} is waiting for you', { name });
  return game.mySeat === 0 ? t('{name} has joined your game', { name }) : null;
}

/** Says who ended a game, and leaves who won it to the game's page. */
export function newsOf(t: Translate, game: Ending): string {
  const name = opponentIn(game)?.name;
  switch (outcomeOf(game)) {
    case 'finished':
      return t('Your game with {name} is over', { name });
    case 'declined':
      return t('{name} declined your challenge', { name });
    case 'withdrawn':
      return name ? t('{name} withdrew the challenge', { name }) : t('Your game was cancelled');
    case 'cancelled':
      if (game.endedBy) return t('{name} cancelled your game', { name });
      return name ? t('Your game with {name} was cancelled', { name }) : t('Your game was cancelled');
    case 'expired':
      if (!name) return t('Nobody joined your game in time');
      if (wasTakenUp(game)) return t('Your game with {name} has expired', { name });
      return game.mySeat === 0
        ? t('Your challenge to {name} has expired', { name })
        : t('A challenge from {name} has expired', { name });
  }
}
