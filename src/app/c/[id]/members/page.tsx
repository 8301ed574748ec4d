import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { clubMetadata, requireClub } from '@/ui/features/clubs/load-club';
import { MembersPage } from '@/ui/features/clubs/manage/members-page';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { ClubMembersPageDocument, ClubSettingsDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { allPages } from '@/ui/shared/lists/all-pages';
import type { RouteProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export const generateMetadata = clubMetadata;

export default async function MembersRoute(props: RouteProps<'id'>): Promise<ReactNode> {
  const { club, chatHosts } = await requireClub(ClubSettingsDocument, props);
  const members = await allPages(async (after) => {
    // The club may be deleted between two queries.
    const page = await serverQuery(ClubMembersPageDocument, { id: club.id, after }).catch(nullIfNotFound);
    return page?.club?.members ?? notFound();
  });
  return (
    <Words parts={['clubs', 'reasons', 'shared', 'situations']}>
      <ApiProvider>
        <MembersPage club={club} chatHosts={chatHosts} members={members} />
      </ApiProvider>
    </Words>
  );
}
