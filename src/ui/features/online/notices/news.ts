import { isolate } from '@/lib/isolate';
import { dutyIn } from '../duty';
import { type Ending, outcomeOf, wasTakenUp } from '../ending';
import { opponentIn, type Outline } from '../outline';

function opponentName(game: Outline): string | null {
  const opponent = opponentIn(game);
  return opponent && isolate(opponent.name);
}

/** What an unfinished game is worth interrupting the player for, if anything. */
export function callFrom(game: Outline): string | null {
  const name = opponentName(game);
  const duty = dutyIn(game);
  if (duty === 'answer') return `${name} challenges you`;
  if (duty === 'play') return `Your game with ${name} is on`;
  if (duty !== 'ready' || game.players.some(({ ready }, seat) => ready && seat === game.mySeat)) return null;
  if (game.players.some(({ ready }) => ready)) return `${name} is waiting for you`;
  return game.mySeat === 0 ? `${name} has joined your game` : null;
}

/** Says who ended a game, and leaves who won it to the game's page. */
export function newsOf(game: Ending): string {
  const name = opponentName(game);
  switch (outcomeOf(game)) {
    case 'finished':
      return `Your game with ${name} is over`;
    case 'declined':
      return `${name} declined your challenge`;
    case 'withdrawn':
      return name ? `${name} withdrew the challenge` : 'Your game was cancelled';
    case 'cancelled':
      if (game.endedBy) return `${name} cancelled your game`;
      return name ? `Your game with ${name} was cancelled` : 'Your game was cancelled';
    case 'expired':
      if (!name) return 'Nobody joined your game in time';
      if (wasTakenUp(game)) return `Your game with ${name} has expired`;
      return game.mySeat === 0
        ? `Your challenge to ${name} has expired`
        : `A challenge from ${name} has expired`;
  }
}
