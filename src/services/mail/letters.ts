import type { GameView } from '@/lib/game/view';
import { LINKS } from '../users/links';
import type { Letter } from './letter';

export function confirmationLetter(name: string, url: string): Letter {
  return {
    subject: 'Confirm your address for Roshambo',
    heading: 'Is this you?',
    body: `The player ${name} gave this address. Confirm it to get reminders when it is your move, and to be able to reset your password.`,
    actions: [{ label: 'Confirm my address', url }],
    footnote: `The link works once, for ${LINKS.VERIFY.life}. If this was not you, do nothing: no other mail will follow.`,
  };
}

export function resetLetter(name: string, url: string): Letter {
  return {
    subject: 'Reset your Roshambo password',
    heading: `A new password for ${name}`,
    body: 'Choosing a new password signs you in, and signs you out everywhere else.',
    actions: [{ label: 'Choose a new password', url }],
    footnote: `The link works once, for ${LINKS.RESET.life}. If you did not ask for it, do nothing: your password stays as it is.`,
  };
}

export function reminderLetter(
  name: string,
  games: GameView[],
  publicUrl: string,
  unsubscribeUrl: string,
): Letter {
  const opponentIn = (game: GameView): string =>
    game.players.find((_, seat) => seat !== game.mySeat)?.user.name ?? '';
  const only = games.length === 1 ? games[0] : undefined;
  return {
    subject: only ? `Your move against ${opponentIn(only)}` : `Your move in ${games.length} games`,
    heading: `Your move, ${name}`,
    body: only ? 'A game is waiting for you.' : `${games.length} games are waiting for you.`,
    actions: games.map((game) => ({
      label: `Play ${opponentIn(game)}`,
      url: `${publicUrl}/games/${game.id}`,
      note: `Round ${game.myNextRound} of ${game.totalRounds} is next`,
    })),
    footnote: 'A game is cancelled after 14 days without a move.',
    unsubscribeUrl,
  };
}
