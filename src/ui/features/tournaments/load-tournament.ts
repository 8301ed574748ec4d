import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { isolate } from '@/lib/isolate';
import { ApiError, keepRefusal } from '@/ui/shared/api/api-error';
import { type RoomFragment, TournamentToShowDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { decodeSegment } from '@/ui/shared/lists/query';
import { nameText } from '@/ui/shared/players/name';

interface Found {
  room: RoomFragment;
  signUpsOpen: boolean;
}

/** Cached so that the title and the page share one query. Links in chats often end in stray punctuation. */
const loadTournament = cache(async (segment: string): Promise<Found | ApiError> => {
  const code = decodeSegment(segment).replace(/[.,!)]+$/, '');
  const answer = await serverQuery(TournamentToShowDocument, { code }).catch(keepRefusal);
  return answer instanceof ApiError
    ? answer
    : { room: answer.tournament as RoomFragment, signUpsOpen: answer.signUpsOpen };
});

/** Redirects a code in lower case or with spaces to its proper address. */
export async function requireTournament(segment: string, page = ''): Promise<Found | ApiError> {
  const found = await loadTournament(segment);
  if (found instanceof ApiError && found.code === 'NOT_FOUND') notFound();
  if (!(found instanceof ApiError) && found.room.code !== segment)
    redirect(tournamentPath(found.room.code) + page);
  return found;
}

export async function tournamentMetadata(segment: string): Promise<Metadata> {
  const t = await getTranslations();
  const found = await loadTournament(segment);
  if (found instanceof ApiError) return { title: t('tournaments.tournamentNotFound') };
  return {
    title: isolate(nameText(t, found.room.name)),
    description: t('tournaments.invitationDescription'),
    robots: { index: false },
  };
}
