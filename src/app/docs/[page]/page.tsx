import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ManualPage, pageCalled } from '@/ui/features/manual/manual-page';

interface Props {
  params: Promise<{ page: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: pageCalled((await params).page).title };
}

export default async function DocsPage({ params }: Props): Promise<ReactNode> {
  return <ManualPage page={pageCalled((await params).page)} />;
}
