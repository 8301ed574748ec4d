import type { GameView } from '@/lib/game/view';
import { isolate } from '@/lib/isolate';
import type { Translator } from '../outboxes';
import type { Letter } from './letter';

export function confirmationLetter(t: Translator, name: string, url: string): Letter {
  return {
    language: t.language,
    subject: t('mail.confirmSubject'),
    heading: t('mail.confirmHeading'),
    body: t('mail.confirmBody', { name: isolate(name) }),
    actions: [{ label: t('mail.confirmAction'), url }],
    footnote: t('mail.confirmFootnote'),
  };
}

export function resetLetter(t: Translator, name: string, url: string): Letter {
  return {
    language: t.language,
    subject: t('mail.resetSubject'),
    heading: t('mail.resetHeading', { name: isolate(name) }),
    body: t('mail.resetBody'),
    actions: [{ label: t('mail.resetAction'), url }],
    footnote: t('mail.resetFootnote'),
  };
}

export function reminderLetter(
  t: Translator,
  name: string,
  games: GameView[],
  urls: { site: string; unsubscribe: string },
): Letter {
  const opponentIn = (game: GameView | undefined): string | undefined =>
    game?.players.find((_, seat) => seat !== game.mySeat)?.name;
  const count = games.length;
  return {
    language: t.language,
    subject: t('mail.reminderSubject', { count, name: isolate(opponentIn(games[0])) }),
    heading: t('mail.reminderHeading', { name: isolate(name) }),
    body: t('mail.reminderBody', { count }),
    actions: games.map((game) => ({
      label: t('mail.reminderAction', { name: isolate(opponentIn(game)) }),
      url: `${urls.site}/games/${game.id}`,
      note: t('mail.nextRound', { round: game.myNextRound ?? '', totalRounds: game.totalRounds ?? '' }),
    })),
    footnote: t('mail.reminderFootnote'),
    unsubscribe: { label: t('mail.unsubscribe'), url: urls.unsubscribe },
  };
}
