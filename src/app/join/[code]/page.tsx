import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Invitation, invitationMetadata } from '@/ui/features/clubs/entrance/invitation';
import { queryOf, type RouteProps } from '@/ui/shared/lists/query';

export async function generateMetadata({ params }: RouteProps<'code'>): Promise<Metadata> {
  return invitationMetadata((await params).code);
}

export default async function InvitationRoute(props: RouteProps<'code'>): Promise<ReactNode> {
  return <Invitation segment={(await props.params).code} query={await queryOf(props)} />;
}
