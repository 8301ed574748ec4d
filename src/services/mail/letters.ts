import type { GameView } from '@/lib/game/view';
import type { Translator } from '@/lib/words/translator';
import type { Letter } from './letter';

export function confirmationLetter(t: Translator, name: string, url: string): Letter {
  return {
    language: t.language,
    subject: t('Confirm your address for Roshambo'),
    heading: t('Is this you?'),
    body: t(
      'The player {name} gave this address. Confirm it to get reminders when it is your move, and to be able to reset your password.',
      { name },
    ),
    actions: [{ label: t('Confirm my address'), url }],
    footnote: t(
      'The link works once, for 24 hours. If this was not you, do nothing: no other mail will follow.',
    ),
  };
}

export function resetLetter(t: Translator, name: string, url: string): Letter {
  return {
    language: t.language,
    subject: t('Reset your Roshambo password'),
    heading: t('A new password for {name}', { name }),
    body: t(
      'Choosing a new password signs you in, signs you out everywhere else, and revokes your API tokens.',
    ),
    actions: [{ label: t('Choose a new password'), url }],
    footnote: t(
      'The link works once, for one hour. If you did not ask for it, do nothing: your password stays as it is.',
    ),
  };
}

export function reminderLetter(
  t: Translator,
  name: string,
  games: GameView[],
  urls: { site: string; unsubscribe: string },
): Letter {
  const opponentIn = (game: GameView | undefined): string | undefined =>
    game?.players.find((_, seat) => seat !== game.mySeat)?.user.name;
  const count = games.length;
  return {
    language: t.language,
    subject: t('{count, plural, =1 {Your move against {name}} other {Your move in # games}}', {
      count,
      name: opponentIn(games[0]),
    }),
    heading: t('Your move, {name}', { name }),
    body: t('{count, plural, =1 {A game is} other {# games are}} waiting for you.', { count }),
    actions: games.map((game) => ({
      label: t('Play {name}', { name: opponentIn(game) }),
      url: `${urls.site}/games/${game.id}`,
      note: t('Round {round} of {totalRounds} is next', {
        round: game.myNextRound,
        totalRounds: game.totalRounds,
      }),
    })),
    footnote: t('A game is cancelled after 14 days without a move.'),
    unsubscribe: { label: t('Stop these reminders'), url: urls.unsubscribe },
  };
}
