import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import { isolate } from '@/lib/isolate';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { serverQuery } from '@/ui/shared/api/server-query';
import type { RouteProps } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';

/** Runs a query about the club in the address. A stranger gets the same page as for a club that does not exist. */
export async function requireClub<Data extends { club: unknown }>(
  query: TypedDocumentNode<Data, { id: string }>,
  { params }: RouteProps<'id'>,
): Promise<Data & { club: NonNullable<Data['club']> }> {
  const answer = await serverQuery(query, await params).catch(nullIfNotFound);
  if (!answer?.club) notFound();
  return { ...answer, club: answer.club };
}

/** Only a member's tab has the club's name, so a link's preview never does. */
export async function clubMetadata({ params }: RouteProps<'id'>): Promise<Metadata> {
  const [t, viewer, { id }] = await Promise.all([getTranslations(), loadViewer(), params]);
  const club = viewer?.clubs.find((each) => each.id === id);
  return { title: club ? isolate(club.name) : t('clubs.privateClub'), robots: { index: false } };
}
