import { createTranslator } from 'next-intl';
import type { GameView } from '@/lib/game/view';
import { isolate } from '@/lib/isolate';
import type { Catalogue } from '@/lib/words/catalogue';
import type { Language } from '@/lib/words/languages';
import type { Letter } from './letter';

type MailWords = Pick<Catalogue, 'mail'>;
export type MailTranslator = ReturnType<typeof createTranslator<MailWords>> & { language: Language };

export async function mailTranslator(language: Language): Promise<MailTranslator> {
  const file = (await import(`../../../messages/${language}/mail.json`)) as { default: MailWords['mail'] };
  return Object.assign(createTranslator({ locale: language, messages: { mail: file.default } }), {
    language,
  });
}

export function confirmationLetter(t: MailTranslator, name: string, url: string): Letter {
  return {
    language: t.language,
    subject: t('mail.confirmSubject'),
    heading: t('mail.confirmHeading'),
    body: t('mail.confirmBody', { name: isolate(name) }),
    actions: [{ label: t('mail.confirmAction'), url }],
    footnote: t('mail.confirmFootnote'),
  };
}

export function resetLetter(t: MailTranslator, name: string, url: string): Letter {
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
  t: MailTranslator,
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
