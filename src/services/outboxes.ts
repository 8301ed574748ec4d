// What the outboxes of mail and of chat share.
import { memoize } from 'es-toolkit';
import { createTranslator } from 'next-intl';
import { MINUTE, SECOND } from '@/lib/time';
import type { Catalogue } from '@/lib/words/catalogue';
import type { Language } from '@/lib/words/languages';

type Words = Pick<Catalogue, 'mail' | 'chat'>;
export type Translator = ReturnType<typeof createTranslator<Words>> & { language: Language };

export const translatorFor = memoize(async (language: Language): Promise<Translator> => {
  const mail = (await import(`../../messages/${language}/mail.json`)) as { default: Words['mail'] };
  const chat = (await import(`../../messages/${language}/chat.json`)) as { default: Words['chat'] };
  const messages = { mail: mail.default, chat: chat.default };
  return Object.assign(createTranslator({ locale: language, messages }), { language });
});

export function backoffMs(earlierFailures: number): number {
  return Math.min(2 ** earlierFailures * SECOND, 15 * MINUTE);
}

/** Unlike `Promise.all`, it throws only when no send is still under way. */
export async function allFinished<T>(sends: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(sends);
  return Promise.all(sends);
}
