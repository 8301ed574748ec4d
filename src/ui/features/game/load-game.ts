import type { Metadata } from 'next';
import { cache } from 'react';
import type { Translate } from '@/lib/words/catalogue';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { GameToShowDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { termsOf } from '@/ui/shared/games/outline';
import { describeSituation } from '@/ui/shared/games/terms';
import { type Game, hasSeatFor, titleOf } from './game';

/** A chat app may leave the rest of a sentence stuck to a link, after the game's id or the tournament's code. */
export function withoutTrailingText(part: string): string {
  return part.replace(/[^0-9a-z].*/is, '');
}

export const loadGame = cache(async (id: string, code: string | undefined): Promise<Game | null> => {
  const answer = await serverQuery(GameToShowDocument, { id, code }).catch(nullIfNotFound);
  return answer?.game ?? null;
});

/** What a chat app shows for the game's link. */
export function previewOf(t: Translate, game: Game | null): Metadata {
  if (!game) return { title: t('game.gameNotFound') };
  const pitch = hasSeatFor(game, undefined)
    ? t('game.invitationDescription')
    : describeSituation(t, game.situation);
  return { title: titleOf(t, game), description: `${pitch} ${termsOf(t, game)}.` };
}
