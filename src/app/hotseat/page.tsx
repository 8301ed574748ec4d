import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page } from '@/ui/shared/kit/page';
import { HotseatGame } from '@/ui/features/local/hotseat-game';

export const metadata: Metadata = { title: 'Play a friend' };

export default function HotseatPage(): ReactNode {
  return (
    <Page title="Play a friend" hideTitle>
      <HotseatGame />
    </Page>
  );
}
