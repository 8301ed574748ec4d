import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ManualPage, pageCalled } from '@/ui/features/manual/manual';
import type { RouteProps } from '@/ui/shared/lists/query';

export async function generateMetadata({ params }: RouteProps<'page'>): Promise<Metadata> {
  return { title: pageCalled((await params).page).title };
}

export default async function DocsPage({ params }: RouteProps<'page'>): Promise<ReactNode> {
  return <ManualPage page={pageCalled((await params).page)} />;
}
