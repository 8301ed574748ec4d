import type { Metadata } from 'next';
import { cache } from 'react';
import type { Translate } from '#words';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { GameToShowDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { describeSituation } from '@/ui/shared/games/situation';
import { termsOf } from '../outline';
import { type Game, hasSeatFor, titleOf, withEveryRound } from './game';

/** Takes the id as it stands in the address, where a chat may have left the rest of a sentence on it. */
export const loadGame = cache(async (segment: string): Promise<Game | null> => {
  const id = segment.replace(/[^0-9a-z].*/is, '');
  const answer = await serverQuery(GameToShowDocument, { id }).catch(nullIfNotFound);
  return answer?.game ? withEveryRound(answer.game) : null;
});

/** What a chat app shows for the game's link. */
export function previewOf(t: Translate, game: Game | null): Metadata {
  if (!game) return { title: t('Game not found') };
  const pitch = hasSeatFor(game, undefined)
    ? t('Pick a name and play rock-paper-scissors.')
    : describeSituation(t, game.situation);
  return { title: titleOf(t, game), description: `${pitch} ${termsOf(t, game)}.` };
}
