import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Invitation, invitationMetadata } from '@/ui/features/clubs/entrance/invitation';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

interface Props extends QueryProps {
  params: Promise<{ code: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return invitationMetadata((await params).code);
}

export default async function InvitationRoute(props: Props): Promise<ReactNode> {
  return <Invitation segment={(await props.params).code} query={await queryOf(props)} />;
}
